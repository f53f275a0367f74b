{-# LANGUAGE NoImplicitPrelude #-}

-- | Bitwise operations.
module Hsc.Bits where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim

infixl 8 `shift`, `rotate`, `shiftL`, `shiftR`, `rotateL`, `rotateR`, `unsafeShiftL`, `unsafeShiftR`
infixl 7 .&.
infixl 6 `xor`
infixl 5 .|.

class Eq a => Bits a where
  (.&.), (.|.), xor :: a -> a -> a
  complement :: a -> a
  shift, rotate :: a -> Int -> a
  zeroBits :: a
  bit :: Int -> a
  setBit, clearBit, complementBit :: a -> Int -> a
  testBit :: a -> Int -> Bool
  bitSizeMaybe :: a -> Maybe Int
  bitSize :: a -> Int
  isSigned :: a -> Bool
  shiftL, unsafeShiftL, shiftR, unsafeShiftR, rotateL, rotateR :: a -> Int -> a
  popCount :: a -> Int
  shift x n = if n < 0 then shiftR x (negate n) else if n > 0 then shiftL x n else x
  rotate x n = if n < 0 then rotateR x (negate n) else if n > 0 then rotateL x n else x
  zeroBits = clearBit (bit 0) 0
  setBit x n = x .|. bit n
  clearBit x n = x .&. complement (bit n)
  complementBit x n = x `xor` bit n
  bitSize x = fromMaybe (errorWithoutStackTrace "bitSize is undefined") (bitSizeMaybe x)
  shiftL x n = shift x n
  unsafeShiftL x n = shiftL x n
  shiftR x n = shift x (negate n)
  unsafeShiftR x n = shiftR x n
  rotateL x n = rotate x n
  rotateR x n = rotate x (negate n)

class Bits b => FiniteBits b where
  finiteBitSize, countLeadingZeros, countTrailingZeros :: b -> Int
  countLeadingZeros x = clearBitsBefore x (\n -> finiteBitSize x - 1 - n)
  countTrailingZeros x = clearBitsBefore x id
  {-# MINIMAL finiteBitSize #-}

-- | Counts bits, in the given order of positions, up to the first that is set.
clearBitsBefore :: FiniteBits b => b -> (Int -> Int) -> Int
clearBitsBefore x position = until (\n -> n == finiteBitSize x || testBit x (position n)) (+ 1) 0

bitDefault :: (Bits a, Num a) => Int -> a
bitDefault n = shiftL 1 n

testBitDefault :: (Bits a, Num a) => a -> Int -> Bool
testBitDefault x n = x .&. bit n /= 0

popCountDefault :: (Bits a, Num a) => a -> Int
popCountDefault = go 0
  where
    go !count x = if x == 0 then count else go (count + 1) (x .&. (x - 1))

-- | Guards a shift primitive. The second argument is the result of shifting by 64 or more.
checkedShift :: (Int -> Int -> Int) -> Int -> Int -> Int -> Int
checkedShift primitive beyond !x n
  | intToWord n < 64 = primitive x n
  | n < 0 = raiseOverflow
  | otherwise = beyond
{-# INLINE checkedShift #-}

instance Bits Int where
  (.&.) = intAnd
  (.|.) = intOr
  xor = intXor
  complement x = intXor x (-1)
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = True
  shiftL x n = checkedShift intShl 0 x n
  shiftR x n = checkedShift intShr (intShr x 63) x n
  unsafeShiftL = intShl
  unsafeShiftR = intShr
  rotate x n = intShl x n .|. intShrLogical x (negate n)
  popCount = intPopCount

instance FiniteBits Int where
  finiteBitSize _ = 64
  countLeadingZeros = intLeadingZeros
  countTrailingZeros = intTrailingZeros

instance Bits Word where
  x .&. y = intToWord (wordToInt x .&. wordToInt y)
  x .|. y = intToWord (wordToInt x .|. wordToInt y)
  xor x y = intToWord (xor (wordToInt x) (wordToInt y))
  complement x = intToWord (complement (wordToInt x))
  zeroBits = 0
  bit = bitDefault
  testBit = testBitDefault
  bitSizeMaybe _ = Just 64
  isSigned _ = False
  shiftL x n = intToWord (shiftL (wordToInt x) n)
  shiftR x n = intToWord (checkedShift intShrLogical 0 (wordToInt x) n)
  unsafeShiftL x n = intToWord (intShl (wordToInt x) n)
  unsafeShiftR x n = intToWord (intShrLogical (wordToInt x) n)
  rotate x n = intToWord (rotate (wordToInt x) n)
  popCount x = popCount (wordToInt x)

instance FiniteBits Word where
  finiteBitSize _ = 64
  countLeadingZeros x = intLeadingZeros (wordToInt x)
  countTrailingZeros x = intTrailingZeros (wordToInt x)

instance Bits Integer where
  (.&.) = integerAnd
  (.|.) = integerOr
  xor = integerXor
  complement x = -1 - x
  zeroBits = 0
  bit = bitDefault
  testBit x n = n >= 0 && integerAnd (integerShr x n) 1 /= 0
  bitSizeMaybe _ = Nothing
  bitSize _ = errorWithoutStackTrace "Data.Bits.bitSize(Integer)"
  isSigned _ = True
  shiftL x n = if n < 0 then raiseOverflow else integerShl x n
  shiftR x n = if n < 0 then raiseOverflow else integerShr x n
  rotate = shift
  popCount x = if x < 0 then negate (integerPopCount (negate x)) else integerPopCount x

instance Bits Bool where
  (.&.) = (&&)
  (.|.) = (||)
  xor = (/=)
  complement = not
  shift x n = x && n == 0
  rotate x _ = x
  bit n = n == 0
  testBit x n = x && n == 0
  bitSizeMaybe _ = Just 1
  isSigned _ = False
  popCount = enumIndex

instance FiniteBits Bool where
  finiteBitSize _ = 1
