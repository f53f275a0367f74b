{-# LANGUAGE NoImplicitPrelude #-}

-- | What every module imports unless it says otherwise.
module Prelude
  ( -- * Basic types
    Bool (..), (&&), (||), not, otherwise
  , Maybe (..), maybe, Either (..), either, Ordering (..), Char, String
  , fst, snd, curry, uncurry
    -- * Basic classes
  , Eq (..), Ord (..), Enum (..), Bounded (..)
    -- * Numbers
  , Int, Integer, Float, Double, Rational, Word
  , Num (..)
  , Real (toRational)
  , Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational)
  , Floating (pi, exp, log, sqrt, (**), logBase, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh, atanh)
  , RealFrac (..), RealFloat (..)
  , subtract, even, odd, gcd, lcm, (^), (^^), fromIntegral, realToFrac
    -- * Monoids, functors and monads
  , Semigroup ((<>)), Monoid (..)
  , Functor (..), (<$>), Applicative (..), Monad ((>>=), (>>), return), MonadFail (..), mapM_, sequence_, (=<<)
  , Foldable (elem, foldMap, foldr, foldl, foldl', foldr1, foldl1, maximum, minimum, product, sum, null, length)
  , Traversable (..)
    -- * Functions
  , id, const, (.), flip, ($), until, asTypeOf, error, errorWithoutStackTrace, undefined, seq, ($!)
    -- * Lists
  , map, (++), filter, head, last, tail, init, (!!), reverse
  , and, or, any, all, concat, concatMap
  , scanl, scanl1, scanr, scanr1, iterate, repeat, replicate, cycle
  , take, drop, takeWhile, dropWhile, span, break, splitAt
  , notElem, lookup, zip, zip3, zipWith, zipWith3, unzip, unzip3
  , lines, words, unlines, unwords
    -- * Text
  , ShowS, Show (..), shows, showChar, showString, showParen
  , ReadS, Read (readsPrec, readList), reads, readParen, read, lex
    -- * Input and output
  , IO, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , FilePath, readFile, writeFile, appendFile, readIO, readLn
  , IOError, ioError, userError
  ) where

import Hsc.IO
import Hsc.IO.Error
import Hsc.IsList ()
import Hsc.Pure
import Hsc.Export ()
import Hsc.Top ()
