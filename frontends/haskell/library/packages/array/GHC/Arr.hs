-- | Lazy arrays, immutable and in 'ST', with their operations that do not check bounds.
module GHC.Arr
  ( Ix (..), module Data.Array, STArray, numElements, unsafeAt, unsafeReplace, unsafeArray, unsafeAccum
  , unsafeAccumArray, safeIndex, safeRangeSize, newSTArray, boundsSTArray, numElementsSTArray, readSTArray, writeSTArray
  , unsafeReadSTArray, unsafeWriteSTArray, freezeSTArray, thawSTArray, unsafeFreezeSTArray, unsafeThawSTArray
  ) where

import Data.Array
import Data.Array.Internal.Boxed
import Data.Array.Internal.Immutable (safeIndex, safeRangeSize, unsafeAccum, unsafeAccumArray, unsafeArray,
  unsafeReplace)
import Data.Array.Internal.Mutable
import Hsc.Ix (Ix (..))
import Hsc.Memory
import Hsc.ST

numElements :: Array i e -> Int
numElements = length

unsafeAt :: Array i e -> Int -> e
unsafeAt (Array _ _ boxes) = indexBoxes boxes

newSTArray :: Ix i => (i, i) -> e -> ST s (STArray s i e)
newSTArray = newArray

boundsSTArray :: STArray s i e -> (i, i)
boundsSTArray (STArray low high _) = (low, high)

numElementsSTArray :: STArray s i e -> Int
numElementsSTArray (STArray _ _ boxes) = boxesLength boxes

readSTArray :: Ix i => STArray s i e -> i -> ST s e
readSTArray = readArray

writeSTArray :: Ix i => STArray s i e -> i -> e -> ST s ()
writeSTArray = writeArray

unsafeReadSTArray :: STArray s i e -> Int -> ST s e
unsafeReadSTArray (STArray _ _ boxes) = ST . readBoxes boxes

unsafeWriteSTArray :: STArray s i e -> Int -> e -> ST s ()
unsafeWriteSTArray (STArray _ _ boxes) offset = ST . writeBoxes boxes offset

copySTArray :: STArray s i e -> ST s (STArray s i e)
copySTArray (STArray low high boxes) = ST (STArray low high <$> sliceBoxes boxes 0 (boxesLength boxes))

freezeSTArray :: STArray s i e -> ST s (Array i e)
freezeSTArray a = copySTArray a >>= unsafeFreezeSTArray

thawSTArray :: Array i e -> ST s (STArray s i e)
thawSTArray a = unsafeThawSTArray a >>= copySTArray
