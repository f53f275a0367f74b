{-# LANGUAGE MagicHash #-}

-- | The foundations of GHC's base, as far as they do not depend on GHC's own runtime.
module GHC.Base
  ( module GHC.Exts, Type
  , Bool (..), Ordering (..), Maybe (..), NonEmpty (..), String, IO (..), unIO
  , Eq (..), Ord (..), Semigroup (..), Monoid (..), Functor (..), Applicative (..), Monad ((>>=), (>>), return)
  , Alternative (..), MonadPlus (..), (<**>), liftA, liftA3, join, (=<<), when, sequence, mapM, liftM, liftM2, ap
  , (&&), (||), not, otherwise, id, const, (.), flip, ($), ($!), seq, until, asTypeOf
  , error, errorWithoutStackTrace, undefined, foldr, map, (++), eqString, ord, unsafeChr, minInt, maxInt
  , quotInt, remInt, divInt, modInt, quotRemInt, divModInt, eqInt, neInt, ltInt, leInt, gtInt, geInt, compareInt
  , returnIO, bindIO, thenIO, getTag
  ) where

import Control.Applicative
import GHC.Exts hiding (FunPtr (..), Ptr (..), IsList (..), IsString (..), groupWith, sortWith, the)
import GHC.Types (IO (..))
import Hsc.Pure hiding (build)

unIO :: IO a -> State# RealWorld -> (State# RealWorld, a)
unIO (IO f) = f

minInt, maxInt :: Int
minInt = minBound
maxInt = maxBound

quotInt, remInt, divInt, modInt :: Int -> Int -> Int
quotInt = quot
remInt = rem
divInt = div
modInt = mod

quotRemInt, divModInt :: Int -> Int -> (Int, Int)
quotRemInt = quotRem
divModInt = divMod

eqInt, neInt, ltInt, leInt, gtInt, geInt :: Int -> Int -> Bool
eqInt = (==)
neInt = (/=)
ltInt = (<)
leInt = (<=)
gtInt = (>)
geInt = (>=)

compareInt :: Int -> Int -> Ordering
compareInt = compare

thenIO :: IO a -> IO b -> IO b
thenIO = (>>)

getTag :: DataToTag a => a -> Int#
getTag = dataToTag#
