-- | Floating-point numbers, with direct conversions between them and their bits.
module GHC.Float
  ( Double, Float, Floating (..), RealFloat (..), floatToDigits, fromRat, showFloat, showSignedFloat, roundTo, clamp
  , float2Double, double2Float, int2Double, int2Float, double2Int, float2Int, word2Double, word2Float
  , castDoubleToWord64, castWord64ToDouble, castFloatToWord32, castWord32ToFloat
  , floorDouble, ceilingDouble, roundDouble, truncateDouble, floorFloat, ceilingFloat, roundFloat, truncateFloat
  , rationalToDouble, rationalToFloat
  ) where

import Data.Ord (clamp)
import Data.Word
import Hsc.Float.Format (roundTo)
import Hsc.Pure
import Numeric

showSignedFloat :: RealFloat a => (a -> ShowS) -> Int -> a -> ShowS
showSignedFloat showPositive precedence x
  | hasMinusSign x = showParen (precedence > 6) (showChar '-' . showPositive (negate x))
  | otherwise = showPositive x

float2Double :: Float -> Double
float2Double = floatToDouble

double2Float :: Double -> Float
double2Float = doubleToFloat

int2Double :: Int -> Double
int2Double = intToDouble

int2Float :: Int -> Float
int2Float = intToFloat

double2Int :: Double -> Int
double2Int = doubleToInt

float2Int :: Float -> Int
float2Int = doubleToInt . floatToDouble

word2Double :: Word -> Double
word2Double = fromIntegral

word2Float :: Word -> Float
word2Float = fromIntegral

castDoubleToWord64 :: Double -> Word64
castDoubleToWord64 = fromIntegral . doubleToBits

castWord64ToDouble :: Word64 -> Double
castWord64ToDouble = bitsToDouble . fromIntegral

castFloatToWord32 :: Float -> Word32
castFloatToWord32 = fromIntegral . floatToBits

castWord32ToFloat :: Word32 -> Float
castWord32ToFloat = bitsToFloat . fromIntegral

floorDouble, ceilingDouble, roundDouble, truncateDouble :: Integral b => Double -> b
floorDouble = floor
ceilingDouble = ceiling
roundDouble = round
truncateDouble = truncate

floorFloat, ceilingFloat, roundFloat, truncateFloat :: Integral b => Float -> b
floorFloat = floor
ceilingFloat = ceiling
roundFloat = round
truncateFloat = truncate

rationalToDouble :: Integer -> Integer -> Double
rationalToDouble n d = fromRational (n :% d)

rationalToFloat :: Integer -> Integer -> Float
rationalToFloat n d = fromRational (n :% d)
