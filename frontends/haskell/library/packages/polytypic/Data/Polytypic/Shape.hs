{-# LANGUAGE Polytypic #-}

-- | A value as its shape and its data, and a shape as bits.
--
-- A choice among @n@ constructors takes the ceiling of @log2 n@ bits. A constant is stored as the text that shows it.
module Data.Polytypic.Shape (separate, combine, compress, decompress) where

import Control.Applicative (empty)
import Control.Monad (replicateM)
import Control.Monad.Trans.State (StateT (..))
import Data.Bits (countLeadingZeros, finiteBitSize, testBit)
import Data.Char (chr, ord)
import Data.Either (fromLeft, fromRight)
import Data.List (uncons)
import Data.Polytypic.Base
import Data.Polytypic.Crush (flatten)
import Data.Polytypic.Regular
import Text.Read (readMaybe)

type Writer = [Bool] -> [Bool]

type Reader = StateT [Bool] Maybe

separate :: Regular d => d a -> (d (), [a])
separate value = (pmap (const ()) value, flatten value)

-- | The inverse of 'separate'. 'Nothing' unless there is exactly one element for each place.
combine :: Regular d => d () -> [a] -> Maybe (d a)
combine shape = exhausting (pmapM (const (StateT uncons)) shape)

-- | The bits of a value's shape. Its elements are left out.
compress :: Regular d => d a -> [Bool]
compress value = writeValue (const id) value []

-- | The inverse of 'compress'. 'Nothing' unless the bits are exactly one shape.
decompress :: Regular d => [Bool] -> Maybe (d ())
decompress = exhausting (readValue (pure ()))

exhausting :: StateT [x] Maybe a -> [x] -> Maybe a
exhausting reader input = case runStateT reader input of
  Just (result, []) -> Just result
  _ -> Nothing

writeValue :: Regular d => (a -> Writer) -> d a -> Writer
writeValue element = writeLayer . fmap2 element (writeValue element) . out

readValue :: Regular d => Reader a -> Reader (d a)
readValue element = value
  where
    value = inn <$> readLayer element value

writeLayer :: Bifunctor f => f Writer Writer -> Writer
writeLayer layer = writeNumber (widthFor (summands layer)) index . contents
  where
    (index, contents) = summand layer

readLayer :: Bifunctor f => Reader a -> Reader b -> Reader (f a b)
readLayer element recursive = do
  index <- readNumber (widthFor (length choices))
  maybe empty fst (uncons (drop index choices))
  where
    choices = summandReaders element recursive

-- | Looks only at the type of its argument.
polytypic summands :: f a b -> Int = \layer -> case f of
  g + h -> summands (fromLeft undefined layer) + summands (fromRight undefined layer)
  _ -> 1

-- | Which summand a layer is, and its contents.
polytypic summand :: f Writer Writer -> (Int, Writer) = \layer -> case f of
  g + h -> either summand (((+ summands (fromLeft undefined layer)) -*- id) . summand) layer
  g * h -> (0, writeLayer (fst layer) . writeLayer (snd layer))
  Empty -> (0, id)
  Par -> (0, layer)
  Rec -> (0, layer)
  d @ g -> (0, writeValue writeLayer layer)
  Const t -> (0, writeText (show layer))

polytypic summandReaders :: Reader a -> Reader b -> [Reader (f a b)] = \element recursive -> case f of
  g + h -> map (fmap Left) (summandReaders element recursive) ++ map (fmap Right) (summandReaders element recursive)
  g * h -> [liftA2 (,) (readLayer element recursive) (readLayer element recursive)]
  Empty -> [pure ()]
  Par -> [element]
  Rec -> [recursive]
  d @ g -> [readValue (readLayer element recursive)]
  Const t -> [maybe empty pure . readMaybe =<< readText]

widthFor :: Int -> Int
widthFor choices = finiteBitSize choices - countLeadingZeros (choices - 1)

writeNumber :: Int -> Int -> Writer
writeNumber width number = (map (testBit number) [width - 1, width - 2 .. 0] ++)

readNumber :: Int -> Reader Int
readNumber width = foldl' (\number bit -> 2 * number + fromEnum bit) 0 <$> replicateM width (StateT uncons)

-- | Each character has a 1 before it and the text a 0 after it. A second bit tells a wide character from ASCII.
writeText :: String -> Writer
writeText = foldr ((.) . character . ord) (False :)
  where
    character code = ([True, code > 127] ++) . writeNumber (characterWidth (code > 127)) code

readText :: Reader String
readText = do
  more <- StateT uncons
  if more then liftA2 (:) character readText else pure []
  where
    character = do
      code <- readNumber . characterWidth =<< StateT uncons
      if code <= ord maxBound then pure (chr code) else empty

characterWidth :: Bool -> Int
characterWidth isWide = if isWide then 21 else 7
