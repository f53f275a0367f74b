{-# LANGUAGE NoImplicitPrelude #-}

-- | Exact conversions between IEEE numbers and integers. Every 'Float' is also a 'Double', so all are on that.
module Hsc.Float.Encoding where

import Hsc.Bits
import Hsc.Classes
import Hsc.Num
import Hsc.Prim
import Hsc.Real

-- | The bits in the significand, and the exponent of the least positive number.
data Precision = Precision !Int !Int

doublePrecision, singlePrecision :: Precision
doublePrecision = Precision 53 (-1074)
singlePrecision = Precision 24 (-149)

foreign import ccall unsafe "math.h scalbln" timesPowerOfTwo :: Double -> Int -> Double

-- | Scales by any power, also where C's @long@ is narrow.
scaleDouble :: Double -> Int -> Double
scaleDouble x power = timesPowerOfTwo x (max (-5000) (min 5000 power))

-- | A significand with its top bit set, and its exponent, from the sign and the other bits of an IEEE number.
decodeBits :: Precision -> Bool -> Int -> (Integer, Int)
decodeBits (Precision width least) negative bits
  | bits == 0 = (0, 0)
  | biased == 0 = let gap = intLeadingZeros fraction - (64 - width) in signed (intShl fraction gap) (least - gap)
  | otherwise = signed (setBit fraction (width - 1)) (least + biased - 1)
  where
    biased = intShr bits (width - 1)
    fraction = bits .&. (intShl 1 (width - 1) - 1)
    signed :: Int -> Int -> (Integer, Int)
    signed !digits !power = (intToInteger (if negative then negate digits else digits), power)

decodeDouble :: Double -> (Integer, Int)
decodeDouble x = let bits = doubleToBits x in decodeBits doublePrecision (bits < 0) (clearBit bits 63)

decodeSingle :: Float -> (Integer, Int)
decodeSingle x = let bits = floatToBits x in decodeBits singlePrecision (testBit bits 31) (bits .&. 0x7FFFFFFF)

-- | The number of a precision that is nearest to @digits * 2 ^ power@.
encodeNearest :: Precision -> Integer -> Int -> Double
encodeNearest (Precision width least) digits power
  | excess <= 0 = scaleDouble (integerToDouble digits) power
  | digits < 0 = negate rounded
  | otherwise = rounded
  where
    size = integerBitLength digits
    excess = max (size - width) (if power < least - size then size + 1 else least - power)
    magnitude = abs digits
    kept = integerShr magnitude excess
    rounded = scaleDouble (integerToDouble (if roundsUp then kept + 1 else kept)) (min 5000 power + excess)
    roundsUp = case compare (magnitude - integerShl kept excess) (integerShl 1 (excess - 1)) of
      LT -> False
      EQ -> odd kept
      GT -> True
{-# NOINLINE encodeNearest #-}

-- | The number of a precision that is nearest to a quotient, whose denominator is not negative.
quotientNearest :: Precision -> Integer -> Integer -> Double
quotientNearest precision@(Precision width _) n d
  | d == 0 || n == 0 = doubleDiv (integerToDouble n) (integerToDouble (signum d))
  | otherwise = encodeNearest precision (2 * q + signum r) (power - 1)
  where
    -- Two more bits than are kept, and then one that tells whether anything was left over.
    power = integerBitLength n - integerBitLength d - width - 2
    (q, r) = if power < 0 then quotRem (integerShl n (negate power)) d else quotRem n (integerShl d power)
{-# NOINLINE quotientNearest #-}

decodedToRational :: (Integer, Int) -> Rational
decodedToRational (digits, power)
  | power >= 0 = integerShl digits power :% 1
  | otherwise = integerShr digits common :% integerShl 1 (negate power - common)
  where
    common = min (negate power) (intTrailingZeros (integerToInt digits))
{-# NOINLINE decodedToRational #-}

-- | For a number too large to have a fraction. Infinity and NaN are taken as their bits say.
largeToInteger :: Double -> Integer
largeToInteger x = case decodeDouble x of (digits, power) -> integerShl digits power
{-# NOINLINE largeToInteger #-}

-- | Rounds by a function that works within the range of 'Int', outside which every number is whole.
roundWith :: Num b => (Double -> Int) -> Double -> b
roundWith rounding x
  | doubleAbs x < 4611686018427387904 = fromInteger (intToInteger (rounding x))
  | otherwise = fromInteger (largeToInteger x)
{-# INLINE roundWith #-}

floorToInt, ceilingToInt, roundToInt :: Double -> Int
floorToInt x = let n = doubleToInt x in n - enumIndex (x < intToDouble n)
ceilingToInt x = let n = doubleToInt x in n + enumIndex (x > intToDouble n)
roundToInt x = doubleToInt (doubleRound x)

fractionOf :: Double -> Double
fractionOf x = if x /= 0 && doubleAbs x < 4611686018427387904 then x - intToDouble (doubleToInt x) else 0
