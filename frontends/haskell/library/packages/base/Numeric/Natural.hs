-- | Whole numbers that are not negative.
module Numeric.Natural (Natural, minusNaturalMaybe) where

import Hsc.Bits
import Hsc.Ix
import Hsc.Pure
import Hsc.Read

newtype Natural = Natural Integer deriving (Eq, Ord, Real, Integral, Ix)

minusNaturalMaybe :: Natural -> Natural -> Maybe Natural
minusNaturalMaybe x y = if x >= y then Just (x - y) else Nothing

instance Num Natural where
  Natural x + Natural y = Natural (x + y)
  Natural x - Natural y = fromInteger (x - y)
  Natural x * Natural y = Natural (x * y)
  abs x = x
  signum (Natural x) = Natural (signum x)
  fromInteger n = if n < 0 then raiseUnderflow else Natural n

instance Enum Natural where
  succ x = x + 1
  pred x = x - 1
  toEnum n = if n < 0 then errorWithoutStackTrace "toEnum: unexpected negative Int" else fromIntegral n
  fromEnum (Natural x)
    | x > toInteger (maxBound :: Int) = errorWithoutStackTrace "fromEnum: out of Int range"
    | otherwise = fromInteger x
  enumFrom (Natural from) = map Natural [from ..]
  enumFromThen (Natural from) (Natural next) = map Natural (takeWhile (>= 0) [from, next ..])
  enumFromTo (Natural from) (Natural to) = map Natural [from .. to]
  enumFromThenTo (Natural from) (Natural next) (Natural to) = map Natural [from, next .. to]

instance Show Natural where
  showsPrec precedence (Natural x) = showsPrec precedence x

instance Read Natural where
  readsPrec precedence text = [(Natural x, rest) | (x, rest) <- readsPrec precedence text, x >= 0]

instance Bits Natural where
  Natural x .&. Natural y = Natural (x .&. y)
  Natural x .|. Natural y = Natural (x .|. y)
  xor (Natural x) (Natural y) = Natural (xor x y)
  complement _ = errorWithoutStackTrace "Bits.complement: Natural complement undefined"
  shift (Natural x) n = Natural (shift x n)
  rotate = shift
  zeroBits = 0
  bit = Natural . bit
  clearBit (Natural x) n = Natural (clearBit x n)
  testBit (Natural x) = testBit x
  bitSizeMaybe _ = Nothing
  isSigned _ = False
  popCount (Natural x) = popCount x
