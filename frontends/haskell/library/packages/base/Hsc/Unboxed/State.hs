{-# LANGUAGE CPP, MagicHash #-}

-- | GHC's primitive operations on mutable memory, which thread a state token.
--
-- Note [Tokens]
-- Here a token is an ordinary lazy value. An operation evaluates the token that it is given before it acts, and
-- 'fromTokens' evaluates the last, so the effects run in order however lazily the tokens are bound.
module Hsc.Unboxed.State where

import Control.Exception (evaluate)
import Data.Array.Internal.Element
import Data.IORef (atomicModifyIORef)
import Data.Int
import Data.Kind (Type)
import Data.Word
import Hsc.Base (Solo (..))
import Hsc.IO.Unsafe (unsafePerformIO)
import Hsc.Memory
import Hsc.Prim
import Hsc.ST (RealWorld)
import Hsc.Unboxed

data State# (s :: Type) = Token

newtype MutVar# (s :: Type) a = MutVar (Cell a)
newtype Array# a = Array (Boxes a)
newtype MutableArray# (s :: Type) a = MutableArray (Boxes a)
newtype ByteArray# = ByteArray Bytes
newtype MutableByteArray# (s :: Type) = MutableByteArray Bytes

type SmallArray# = Array#
type SmallMutableArray# = MutableArray#

realWorld# :: State# RealWorld
realWorld# = Token

runRW# :: (State# RealWorld -> a) -> a
runRW# f = f Token

toTokens :: IO a -> State# s -> (State# s, a)
toTokens action token = unsafePerformIO (evaluate token >> action >>= \x -> return (Token, x))
{-# INLINE toTokens #-}

fromTokens :: (State# s -> (State# s, a)) -> IO a
fromTokens f = evaluate Token >>= evaluate . f >>= \(token, x) -> x <$ evaluate token
{-# INLINE fromTokens #-}

effect :: IO () -> State# s -> State# s
effect action token = unsafePerformIO (evaluate token >> action >> return Token)
{-# INLINE effect #-}

seq# :: a -> State# s -> (State# s, a)
seq# = toTokens . evaluate

touch# :: a -> State# s -> State# s
touch# = effect . touch

reallyUnsafePtrEquality# :: a -> b -> Int#
reallyUnsafePtrEquality# x y = enumIndex (runIO (sameWord x (unsafeCoerce y)))

newMutVar# :: a -> State# s -> (State# s, MutVar# s a)
newMutVar# x = toTokens (MutVar <$> newCell x)

readMutVar# :: MutVar# s a -> State# s -> (State# s, a)
readMutVar# (MutVar cell) = toTokens (readCell cell)

writeMutVar# :: MutVar# s a -> a -> State# s -> State# s
writeMutVar# (MutVar cell) x = effect (writeCell cell x)

-- | The function gives the new contents as the first component of a pair.
atomicModifyMutVar# :: MutVar# s a -> (a -> (a, b)) -> State# s -> (State# s, b)
atomicModifyMutVar# (MutVar cell) f = toTokens (atomicModifyIORef (unsafeCoerce cell) f)

sameMutVar# :: MutVar# s a -> MutVar# s a -> Int#
sameMutVar# = asInt sameObject

newArray#, newSmallArray# :: Int# -> a -> State# s -> (State# s, MutableArray# s a)
newArray# count x = toTokens (MutableArray <$> newBoxes count x)
newSmallArray# = newArray#

readArray#, readSmallArray# :: MutableArray# s a -> Int# -> State# s -> (State# s, a)
readArray# (MutableArray boxes) i = toTokens (readBoxes boxes i)
readSmallArray# = readArray#

writeArray#, writeSmallArray# :: MutableArray# s a -> Int# -> a -> State# s -> State# s
writeArray# (MutableArray boxes) i x = effect (writeBoxes boxes i x)
writeSmallArray# = writeArray#

indexArray#, indexSmallArray# :: Array# a -> Int# -> Solo a
indexArray# (Array boxes) i = runIO (MkSolo <$> readBoxes boxes i)
indexSmallArray# = indexArray#

sizeofArray#, sizeofSmallArray# :: Array# a -> Int#
sizeofArray# (Array boxes) = boxesLength boxes
sizeofSmallArray# = sizeofArray#

sizeofMutableArray#, sizeofSmallMutableArray# :: MutableArray# s a -> Int#
sizeofMutableArray# (MutableArray boxes) = boxesLength boxes
sizeofSmallMutableArray# = sizeofMutableArray#

sameMutableArray#, sameSmallMutableArray# :: MutableArray# s a -> MutableArray# s a -> Int#
sameMutableArray# = asInt sameObject
sameSmallMutableArray# = sameMutableArray#

unsafeFreezeArray#, unsafeFreezeSmallArray# :: MutableArray# s a -> State# s -> (State# s, Array# a)
unsafeFreezeArray# (MutableArray boxes) = toTokens (Array <$> freezeBoxes boxes)
unsafeFreezeSmallArray# = unsafeFreezeArray#

unsafeThawArray#, unsafeThawSmallArray# :: Array# a -> State# s -> (State# s, MutableArray# s a)
unsafeThawArray# (Array boxes) = toTokens (return (MutableArray boxes))
unsafeThawSmallArray# = unsafeThawArray#

freezeArray#, freezeSmallArray# :: MutableArray# s a -> Int# -> Int# -> State# s -> (State# s, Array# a)
freezeArray# (MutableArray boxes) start count = toTokens (sliceBoxes boxes start count >>= fmap Array . freezeBoxes)
freezeSmallArray# = freezeArray#

thawArray#, thawSmallArray# :: Array# a -> Int# -> Int# -> State# s -> (State# s, MutableArray# s a)
thawArray# (Array boxes) = cloneMutableArray# (MutableArray boxes)
thawSmallArray# = thawArray#

cloneMutableArray#, cloneSmallMutableArray#
  :: MutableArray# s a -> Int# -> Int# -> State# s -> (State# s, MutableArray# s a)
cloneMutableArray# (MutableArray boxes) start count = toTokens (MutableArray <$> sliceBoxes boxes start count)
cloneSmallMutableArray# = cloneMutableArray#

cloneArray#, cloneSmallArray# :: Array# a -> Int# -> Int# -> Array# a
cloneArray# (Array boxes) start count = Array (runIO (sliceBoxes boxes start count >>= freezeBoxes))
cloneSmallArray# = cloneArray#

copyArray#, copySmallArray# :: Array# a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copyArray# (Array boxes) = copyMutableArray# (MutableArray boxes)
copySmallArray# = copyArray#

copyMutableArray#, copySmallMutableArray#
  :: MutableArray# s a -> Int# -> MutableArray# s a -> Int# -> Int# -> State# s -> State# s
copyMutableArray# (MutableArray source) from (MutableArray target) to count =
  effect (copyBoxes source from target to count)
copySmallMutableArray# = copyMutableArray#

newByteArray#, newPinnedByteArray# :: Int# -> State# s -> (State# s, MutableByteArray# s)
newByteArray# count = toTokens (MutableByteArray <$> newBytes count)
newPinnedByteArray# count = toTokens (MutableByteArray <$> newPinnedBytes count)

resizeMutableByteArray# :: MutableByteArray# s -> Int# -> State# s -> (State# s, MutableByteArray# s)
resizeMutableByteArray# (MutableByteArray old) count = toTokens $ do
  new <- newBytes count
  MutableByteArray new <$ copyByteRange old 0 new 0 (min count (bytesLength old))

compareByteArrays# :: ByteArray# -> Int# -> ByteArray# -> Int# -> Int# -> Int#
compareByteArrays# one start other from count = runIO (compareRanges one start other from count)

foreign import prim "bytes_compare" compareRanges :: ByteArray# -> Int -> ByteArray# -> Int -> Int -> IO Int

sizeofByteArray# :: ByteArray# -> Int#
sizeofByteArray# (ByteArray bytes) = bytesLength bytes

sizeofMutableByteArray# :: MutableByteArray# s -> Int#
sizeofMutableByteArray# (MutableByteArray bytes) = bytesLength bytes

getSizeofMutableByteArray# :: MutableByteArray# s -> State# s -> (State# s, Int#)
getSizeofMutableByteArray# = toTokens . return . sizeofMutableByteArray#

sameMutableByteArray# :: MutableByteArray# s -> MutableByteArray# s -> Int#
sameMutableByteArray# = asInt sameObject

unsafeFreezeByteArray# :: MutableByteArray# s -> State# s -> (State# s, ByteArray#)
unsafeFreezeByteArray# (MutableByteArray bytes) = toTokens (ByteArray <$> freezeBytes bytes)

copyByteArray# :: ByteArray# -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
copyByteArray# (ByteArray bytes) = copyMutableByteArray# (MutableByteArray bytes)

copyMutableByteArray# :: MutableByteArray# s -> Int# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
copyMutableByteArray# (MutableByteArray source) from (MutableByteArray target) to count =
  effect (copyByteRange source from target to count)

setByteArray# :: MutableByteArray# s -> Int# -> Int# -> Int# -> State# s -> State# s
setByteArray# (MutableByteArray bytes) start count byte =
  effect (mapM_ (\at -> writeBytes8 bytes at byte) [start .. start + count - 1])

indexPacked :: Element e => ByteArray# -> Int# -> e
indexPacked (ByteArray bytes) = indexElement bytes

readPacked :: Element e => MutableByteArray# s -> Int# -> State# s -> (State# s, e)
readPacked (MutableByteArray bytes) i = toTokens (readElement bytes i)

writePacked :: Element e => MutableByteArray# s -> Int# -> e -> State# s -> State# s
writePacked (MutableByteArray bytes) i x = effect (writeElement bytes i x)

#define PACKED(T, index, read, write) \
  index :: ByteArray# -> Int# -> T; index = indexPacked; \
  read :: MutableByteArray# s -> Int# -> State# s -> (State# s, T); read = readPacked; \
  write :: MutableByteArray# s -> Int# -> T -> State# s -> State# s; write = writePacked

widened :: (Integral e, Num n) => (State# s, e) -> (State# s, n)
widened (token, x) = (token, fromIntegral x)

#define NARROW(Stored, T, index, read, write) \
  index :: ByteArray# -> Int# -> T; index bytes = fromIntegral @Stored . indexPacked bytes; \
  read :: MutableByteArray# s -> Int# -> State# s -> (State# s, T); \
  read bytes i = widened @Stored . readPacked bytes i; \
  write :: MutableByteArray# s -> Int# -> T -> State# s -> State# s; \
  write bytes i = writePacked @Stored bytes i . fromIntegral

PACKED(Int#, indexIntArray#, readIntArray#, writeIntArray#)
PACKED(Word#, indexWordArray#, readWordArray#, writeWordArray#)
PACKED(Double#, indexDoubleArray#, readDoubleArray#, writeDoubleArray#)
PACKED(Float#, indexFloatArray#, readFloatArray#, writeFloatArray#)
NARROW(Int8, Int8#, indexInt8Array#, readInt8Array#, writeInt8Array#)
NARROW(Int16, Int16#, indexInt16Array#, readInt16Array#, writeInt16Array#)
NARROW(Int32, Int32#, indexInt32Array#, readInt32Array#, writeInt32Array#)
PACKED(Int64#, indexInt64Array#, readInt64Array#, writeInt64Array#)
NARROW(Word8, Word8#, indexWord8Array#, readWord8Array#, writeWord8Array#)
NARROW(Word16, Word16#, indexWord16Array#, readWord16Array#, writeWord16Array#)
NARROW(Word32, Word32#, indexWord32Array#, readWord32Array#, writeWord32Array#)
PACKED(Word64#, indexWord64Array#, readWord64Array#, writeWord64Array#)
PACKED(Char#, indexWideCharArray#, readWideCharArray#, writeWideCharArray#)
PACKED(Addr#, indexAddrArray#, readAddrArray#, writeAddrArray#)
PACKED(StablePtr# a, indexStablePtrArray#, readStablePtrArray#, writeStablePtrArray#)

indexCharArray# :: ByteArray# -> Int# -> Char#
indexCharArray# (ByteArray bytes) = unsafeChr . bytesIndex8 bytes

readCharArray# :: MutableByteArray# s -> Int# -> State# s -> (State# s, Char#)
readCharArray# (MutableByteArray bytes) i = toTokens (unsafeChr <$> readBytes8 bytes i)

writeCharArray# :: MutableByteArray# s -> Int# -> Char# -> State# s -> State# s
writeCharArray# (MutableByteArray bytes) i = effect . writeBytes8 bytes i . ord
