-- | Lazy arrays, immutable and in 'ST', with their operations that do not check bounds.
module GHC.Arr
  ( Ix (..), module Data.Array, STArray, numElements, unsafeAt, unsafeReplace, unsafeArray, unsafeAccum
  , unsafeAccumArray, safeIndex, safeRangeSize, newSTArray, boundsSTArray, numElementsSTArray, readSTArray, writeSTArray
  , unsafeReadSTArray, unsafeWriteSTArray, freezeSTArray, thawSTArray, unsafeFreezeSTArray, unsafeThawSTArray
  , amap, foldlElems, foldlElems', foldl1Elems, foldrElems, foldrElems', foldr1Elems, eqArray, cmpArray, cmpIntArray
  , lessSafeIndex, arrEleBottom
  ) where

import Data.Array
import Data.Array.Internal.Boxed
import Data.Array.Internal.Immutable (safeIndex, safeRangeSize, unsafeAccumArray, unsafeArray)
import qualified Data.Array.Internal.Immutable as Any
import Data.Foldable (foldr')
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

unsafeReplace :: Array i e -> [(Int, e)] -> Array i e
unsafeReplace a = withBoundsOf a . Any.unsafeReplace (byOffset a)

unsafeAccum :: (e -> x -> e) -> Array i e -> [(Int, x)] -> Array i e
unsafeAccum combine a = withBoundsOf a . Any.unsafeAccum combine (byOffset a)

lessSafeIndex :: Ix i => (i, i) -> Int -> i -> Int
lessSafeIndex limits _ = index limits

arrEleBottom :: e
arrEleBottom = undefinedElement

amap :: (a -> b) -> Array i a -> Array i b
amap = fmap

foldlElems, foldlElems' :: (b -> a -> b) -> b -> Array i a -> b
foldlElems = foldl
foldlElems' = foldl'

foldrElems, foldrElems' :: (a -> b -> b) -> b -> Array i a -> b
foldrElems = foldr
foldrElems' = foldr'

foldl1Elems, foldr1Elems :: (a -> a -> a) -> Array i a -> a
foldl1Elems = foldl1
foldr1Elems = foldr1

eqArray :: (Ix i, Eq e) => Array i e -> Array i e -> Bool
eqArray = (==)

cmpArray :: (Ix i, Ord e) => Array i e -> Array i e -> Ordering
cmpArray = compare

cmpIntArray :: Ord e => Array Int e -> Array Int e -> Ordering
cmpIntArray = compare
