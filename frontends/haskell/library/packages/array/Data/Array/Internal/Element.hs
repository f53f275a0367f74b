-- | The types whose values can be packed into bytes.
module Data.Array.Internal.Element
  ( Element, elementBytes, indexAt, readAt, writeAt, indexElement, readElement, writeElement, newElements, fillElements
  ) where

import Control.Monad (when, (<$!>))
import Data.Bits
import Data.Int
import Data.Word
import Foreign.StablePtr (StablePtr, castPtrToStablePtr, castStablePtrToPtr)
import Hsc.Memory
import Hsc.Prim

data Width = Bits1 | Bits8 | Bits16 | Bits32 | Bits64

-- | How values are stored. The function from bits is given them extended with zeros.
data Packing e = Packing Width (e -> Int) (Int -> e)

class Element e where
  packing :: Packing e

integral :: Integral e => Width -> Packing e
integral width = Packing width fromIntegral fromIntegral

instance Element Bool where packing = Packing Bits1 enumIndex (/= 0)
instance Element Char where packing = Packing Bits32 ord unsafeChr
instance Element Float where packing = Packing Bits32 floatToBits bitsToFloat
instance Element Double where packing = Packing Bits64 doubleToBits bitsToDouble
instance Element (Ptr a) where packing = Packing Bits64 (\(Ptr address) -> address) Ptr
instance Element (FunPtr a) where packing = Packing Bits64 (\(FunPtr address) -> address) FunPtr
instance Element (StablePtr a) where
  packing = case packing of
    Packing width encode decode -> Packing width (encode . castStablePtrToPtr) (castPtrToStablePtr . decode)
instance Element Int where packing = Packing Bits64 id id
instance Element Int8 where packing = integral Bits8
instance Element Int16 where packing = integral Bits16
instance Element Int32 where packing = integral Bits32
instance Element Int64 where packing = integral Bits64
instance Element Word where packing = Packing Bits64 wordToInt intToWord
instance Element Word8 where packing = integral Bits8
instance Element Word16 where packing = integral Bits16
instance Element Word32 where packing = integral Bits32
instance Element Word64 where packing = integral Bits64

bitAt :: Int -> Int -> Int
bitAt offset byte = unsafeShiftR byte (offset .&. 7) .&. 1

-- | The bytes that an element takes when it does not share them.
elementBytes :: forall proxy e. Element e => proxy e -> Int
elementBytes _ = case packing :: Packing e of Packing width _ _ -> unsafeShiftR (bitsIn width + 7) 3

-- | These three take an offset in bytes, and give a truth value a whole byte.
indexAt :: Element e => Bytes -> Int -> e
indexAt bytes at = case packing of
  Packing Bits64 _ decode -> decode (bytesIndex64 bytes at)
  Packing Bits32 _ decode -> decode (bytesIndex32 bytes at)
  Packing Bits16 _ decode -> decode (bytesIndex16 bytes at)
  Packing _ _ decode -> decode (bytesIndex8 bytes at)
{-# INLINE indexAt #-}

readAt :: Element e => Bytes -> Int -> IO e
readAt bytes at = case packing of
  Packing Bits64 _ decode -> decode <$!> readBytes64 bytes at
  Packing Bits32 _ decode -> decode <$!> readBytes32 bytes at
  Packing Bits16 _ decode -> decode <$!> readBytes16 bytes at
  Packing _ _ decode -> decode <$!> readBytes8 bytes at
{-# INLINE readAt #-}

writeAt :: Element e => Bytes -> Int -> e -> IO ()
writeAt bytes at e = case packing of
  Packing Bits64 encode _ -> writeBytes64 bytes at (encode e)
  Packing Bits32 encode _ -> writeBytes32 bytes at (encode e)
  Packing Bits16 encode _ -> writeBytes16 bytes at (encode e)
  Packing _ encode _ -> writeBytes8 bytes at (encode e)
{-# INLINE writeAt #-}

-- | These three take an offset in elements, and give a truth value one bit.
indexElement :: forall e. Element e => Bytes -> Int -> e
indexElement bytes offset = case packing :: Packing e of
  Packing Bits1 _ decode -> decode (bitAt offset (bytesIndex8 bytes (unsafeShiftR offset 3)))
  width -> indexAt bytes (offset * elementBytes width)
{-# INLINE indexElement #-}

readElement :: forall e. Element e => Bytes -> Int -> IO e
readElement bytes offset = case packing :: Packing e of
  Packing Bits1 _ decode -> decode . bitAt offset <$!> readBytes8 bytes (unsafeShiftR offset 3)
  width -> readAt bytes (offset * elementBytes width)
{-# INLINE readElement #-}

writeElement :: forall e. Element e => Bytes -> Int -> e -> IO ()
writeElement bytes offset e = case packing :: Packing e of
  Packing Bits1 encode _ -> do
    let !truth = encode e
    byte <- readBytes8 bytes (unsafeShiftR offset 3)
    writeBytes8 bytes (unsafeShiftR offset 3) (byte .&. complement (place 1) .|. place truth)
  width -> writeAt bytes (offset * elementBytes width) e
  where place value = unsafeShiftL value (offset .&. 7)
{-# INLINE writeElement #-}

bitsIn :: Width -> Int
bitsIn Bits1 = 1
bitsIn Bits8 = 8
bitsIn Bits16 = 16
bitsIn Bits32 = 32
bitsIn Bits64 = 64

-- | Room for a number of elements, all zero, in whole words.
newElements :: forall proxy e. Element e => proxy e -> Int -> IO Bytes
newElements _ count = case packing :: Packing e of
  Packing width _ _
    | count > maxBound `quot` 128 -> tooLarge
    | otherwise -> newBytes (8 * unsafeShiftR (count * bitsIn width + 63) 6)

tooLarge :: a
tooLarge = errorWithoutStackTrace "array too large"
{-# NOINLINE tooLarge #-}

-- | Sets all the elements of what 'newElements' has just made, a word at a time.
fillElements :: Element e => Bytes -> e -> IO ()
fillElements bytes e = case packing of
  Packing width encode _ -> fillWords bytes (repeated (bitsIn width) (encode e))
  where
    repeated :: Int -> Int -> Int
    repeated 64 bits = bits
    repeated count bits = (bits .&. (bit count - 1)) * wordToInt (maxBound `quot` (bit count - 1))

fillWords :: Bytes -> Int -> IO ()
fillWords !bytes !word = when (word /= 0) (go 0)
  where go offset = when (offset < bytesLength bytes) (writeBytes64 bytes offset word >> go (offset + 8))
{-# NOINLINE fillWords #-}
