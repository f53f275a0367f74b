-- | Unsigned integers of fixed sizes.
module Data.Word
  ( Word, Word8, Word16, Word32, Word64
  , byteSwap16, byteSwap32, byteSwap64, bitReverse8, bitReverse16, bitReverse32, bitReverse64
  ) where

import Hsc.Bits
import Hsc.Sized

-- | Exchanges each group of bits that a mask selects with the group above it.
exchange :: Int -> Word64 -> Word64 -> Word64
exchange size mask x = unsafeShiftL (x .&. mask) size .|. unsafeShiftR x size .&. mask

byteSwap64, bitReverse64 :: Word64 -> Word64
byteSwap64 x = exchange 8 0x00FF00FF00FF00FF (exchange 16 0x0000FFFF0000FFFF (rotate x 32))
bitReverse64 =
  exchange 1 0x5555555555555555 . exchange 2 0x3333333333333333 . exchange 4 0x0F0F0F0F0F0F0F0F . byteSwap64

viaWord64 :: (Integral a, FiniteBits a) => (Word64 -> Word64) -> a -> a
viaWord64 mirror x = fromIntegral (unsafeShiftR (mirror (fromIntegral x)) (64 - finiteBitSize x))

bitReverse8 :: Word8 -> Word8
bitReverse8 = viaWord64 bitReverse64

byteSwap16, bitReverse16 :: Word16 -> Word16
byteSwap16 = viaWord64 byteSwap64
bitReverse16 = viaWord64 bitReverse64

byteSwap32, bitReverse32 :: Word32 -> Word32
byteSwap32 = viaWord64 byteSwap64
bitReverse32 = viaWord64 bitReverse64
