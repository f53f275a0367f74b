
-- | The arrays of bytes that texts are slices of. Nothing here checks its bounds.
module Data.Text.Array
  ( Array, MArray, ByteArray (..), MutableByteArray (..), new, newPinned, newFilled, unsafeWrite, unsafeIndex, empty
  , copyM, copyI, resizeM, shrinkM, getSizeofMArray, unsafeFreeze, run, run2, toList, equal, compare
  ) where

import Data.Array.Byte
import Data.ByteString.Internal.Slice
import Data.Word (Word8)
import Hsc.Memory
import Hsc.Prim (Bytes, bytesIndex8, bytesLength)
import Hsc.ST
import qualified Hsc.Unboxed.State as Raw
import Prelude hiding (compare)
import qualified Prelude

type Array = ByteArray
type MArray = MutableByteArray

allocated :: IO Bytes -> ST s (MArray s)
allocated = ST . fmap (MutableByteArray . Raw.MutableByteArray)

contents :: MArray s -> Bytes
contents (MutableByteArray (Raw.MutableByteArray bytes)) = bytes

sliceOf :: Array -> Int -> Int -> Slice
sliceOf (ByteArray (Raw.ByteArray bytes)) = Slice bytes

new, newPinned :: Int -> ST s (MArray s)
new = allocated . newBytes
newPinned = allocated . newPinnedBytes

newFilled :: Int -> Int -> ST s (MArray s)
newFilled count byte = allocated (newBytes count >>= \bytes -> bytes <$ fillWithByte bytes count byte)

unsafeWrite :: MArray s -> Int -> Word8 -> ST s ()
unsafeWrite array at byte = ST (writeBytes8 (contents array) at (fromIntegral byte))

unsafeIndex :: Array -> Int -> Word8
unsafeIndex (ByteArray (Raw.ByteArray bytes)) = fromIntegral . bytesIndex8 bytes

empty :: Array
empty = run (new 0)

-- | Takes the target and an offset, the source and an offset, and a count.
copyM :: MArray s -> Int -> MArray s -> Int -> Int -> ST s ()
copyM target to source from count = ST (copyByteRange (contents source) from (contents target) to count)

-- | Takes the count first.
copyI :: Int -> MArray s -> Int -> Array -> Int -> ST s ()
copyI count target to source from = ST (() <$ writeSlice (contents target) to (sliceOf source from count))

getSizeofMArray :: MArray s -> ST s Int
getSizeofMArray = return . bytesLength . contents

resizeM :: MArray s -> Int -> ST s (MArray s)
resizeM array count = new count >>= \copy -> copy <$ copyM copy 0 array 0 (min count (bytesLength (contents array)))

-- | The array keeps its size. A text says for itself how much of it is used.
shrinkM :: MArray s -> Int -> ST s ()
shrinkM _ _ = return ()

unsafeFreeze :: MArray s -> ST s Array
unsafeFreeze = ST . fmap (ByteArray . Raw.ByteArray) . freezeBytes . contents

run :: (forall s. ST s (MArray s)) -> Array
run fill = runST (fill >>= unsafeFreeze)

run2 :: (forall s. ST s (MArray s, a)) -> (Array, a)
run2 fill = runST (fill >>= \(array, result) -> (,result) <$> unsafeFreeze array)

toList :: Array -> Int -> Int -> [Word8]
toList array start count = map (unsafeIndex array) [start .. start + count - 1]

equal :: Array -> Int -> Array -> Int -> Int -> Bool
equal first i second j count = compare first i second j count == EQ

compare :: Array -> Int -> Array -> Int -> Int -> Ordering
compare first i second j count = Prelude.compare (sliceOf first i count) (sliceOf second j count)
