{-# LANGUAGE CPP, MagicHash #-}

-- | GHC's primitive operations on addresses, which here are numbers.
module Hsc.Unboxed.Address where

import Data.Int
import Data.Word
import Foreign.Storable
import Hsc.Base (unpackAppend)
import Hsc.Memory
import Hsc.Prim
import Hsc.Unboxed
import Hsc.Unboxed.State

nullAddr# :: Addr#
nullAddr# = 0

plusAddr#, minusAddr#, remAddr#, eqAddr#, neAddr#, ltAddr#, leAddr#, gtAddr#, geAddr# :: Addr# -> Addr# -> Int#
plusAddr# = (+)
minusAddr# = (-)
remAddr# = rem
eqAddr# = (==#)
neAddr# = (/=#)
ltAddr# = (<#)
leAddr# = (<=#)
gtAddr# = (>#)
geAddr# = (>=#)

addr2Int#, int2Addr# :: Int# -> Int#
addr2Int# = id
int2Addr# = id

indexStored :: Storable e => Addr# -> Int# -> e
indexStored address i = runIO (peekElemOff (Ptr address) i)

readStored :: Storable e => Addr# -> Int# -> State# s -> (State# s, e)
readStored address i = toTokens (peekElemOff (Ptr address) i)

writeStored :: Storable e => Addr# -> Int# -> e -> State# s -> State# s
writeStored address i x = effect (pokeElemOff (Ptr address) i x)

#define STORED(T, index, read, write) \
  index :: Addr# -> Int# -> T; index = indexStored; \
  read :: Addr# -> Int# -> State# s -> (State# s, T); read = readStored; \
  write :: Addr# -> Int# -> T -> State# s -> State# s; write = writeStored

#define NARROW(Stored, T, index, read, write) \
  index :: Addr# -> Int# -> T; index address = fromIntegral @Stored . indexStored address; \
  read :: Addr# -> Int# -> State# s -> (State# s, T); read address i = widened @Stored . readStored address i; \
  write :: Addr# -> Int# -> T -> State# s -> State# s; write address i = writeStored @Stored address i . fromIntegral

STORED(Int#, indexIntOffAddr#, readIntOffAddr#, writeIntOffAddr#)
STORED(Word#, indexWordOffAddr#, readWordOffAddr#, writeWordOffAddr#)
STORED(Addr#, indexAddrOffAddr#, readAddrOffAddr#, writeAddrOffAddr#)
STORED(Double#, indexDoubleOffAddr#, readDoubleOffAddr#, writeDoubleOffAddr#)
STORED(Float#, indexFloatOffAddr#, readFloatOffAddr#, writeFloatOffAddr#)
NARROW(Int8, Int8#, indexInt8OffAddr#, readInt8OffAddr#, writeInt8OffAddr#)
NARROW(Int16, Int16#, indexInt16OffAddr#, readInt16OffAddr#, writeInt16OffAddr#)
NARROW(Int32, Int32#, indexInt32OffAddr#, readInt32OffAddr#, writeInt32OffAddr#)
STORED(Int64#, indexInt64OffAddr#, readInt64OffAddr#, writeInt64OffAddr#)
NARROW(Word8, Word8#, indexWord8OffAddr#, readWord8OffAddr#, writeWord8OffAddr#)
NARROW(Word16, Word16#, indexWord16OffAddr#, readWord16OffAddr#, writeWord16OffAddr#)
NARROW(Word32, Word32#, indexWord32OffAddr#, readWord32OffAddr#, writeWord32OffAddr#)
STORED(Word64#, indexWord64OffAddr#, readWord64OffAddr#, writeWord64OffAddr#)
STORED(Char#, indexWideCharOffAddr#, readWideCharOffAddr#, writeWideCharOffAddr#)
STORED(StablePtr# a, indexStablePtrOffAddr#, readStablePtrOffAddr#, writeStablePtrOffAddr#)

indexCharOffAddr# :: Addr# -> Int# -> Char#
indexCharOffAddr# address i = unsafeChr (runIO (peek8 (Ptr (address + i))))

readCharOffAddr# :: Addr# -> Int# -> State# s -> (State# s, Char#)
readCharOffAddr# address i = toTokens (unsafeChr <$> peek8 (Ptr (address + i)))

writeCharOffAddr# :: Addr# -> Int# -> Char# -> State# s -> State# s
writeCharOffAddr# address i = effect . poke8 (Ptr (address + i)) . ord

cstringLength# :: Addr# -> Int#
cstringLength# address = until (\i -> indexCharOffAddr# address i == '\0') (+ 1) 0

unpackCString#, unpackCStringUtf8# :: Addr# -> String
unpackCString# address = takeWhile (/= '\0') (map (indexCharOffAddr# address) [0 ..])
unpackCStringUtf8# address = unpackAppend address []

byteArrayContents# :: ByteArray# -> Addr#
byteArrayContents# (ByteArray bytes) = case runIO (bytesAddress bytes) of Ptr address -> address

mutableByteArrayContents# :: MutableByteArray# s -> Addr#
mutableByteArrayContents# (MutableByteArray bytes) = byteArrayContents# (ByteArray bytes)

copyAddrToByteArray# :: Addr# -> MutableByteArray# s -> Int# -> Int# -> State# s -> State# s
copyAddrToByteArray# address (MutableByteArray bytes) start count = effect (copyFromAddress address bytes start count)

foreign import prim "bytes_copy_from_address" copyFromAddress :: Addr# -> Bytes -> Int -> Int -> IO ()

copyByteArrayToAddr# :: ByteArray# -> Int# -> Addr# -> Int# -> State# s -> State# s
copyByteArrayToAddr# (ByteArray bytes) = copyMutableByteArrayToAddr# (MutableByteArray bytes)

copyMutableByteArrayToAddr# :: MutableByteArray# s -> Int# -> Addr# -> Int# -> State# s -> State# s
copyMutableByteArrayToAddr# (MutableByteArray bytes) start address count =
  effect (mapM_ (\i -> readBytes8 bytes (start + i) >>= poke8 (Ptr (address + i))) [0 .. count - 1])
