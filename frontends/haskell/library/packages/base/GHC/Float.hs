-- | Floating-point numbers, with direct conversions between them and their bits.
module GHC.Float
  ( Double, Float, Floating (..), RealFloat (..), floatToDigits, fromRat, showFloat, showSignedFloat, roundTo
  , clamp, FFFormat (..), formatRealFloat, formatRealFloatAlt, expt
  , isDoubleNaN, isDoubleInfinite, isDoubleFinite, isDoubleDenormalized, isDoubleNegativeZero
  , isFloatNaN, isFloatInfinite, isFloatFinite, isFloatDenormalized, isFloatNegativeZero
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

data FFFormat = FFExponent | FFFixed | FFGeneric

formatRealFloat :: RealFloat a => FFFormat -> Maybe Int -> a -> String
formatRealFloat format decimals = formatRealFloatAlt format decimals False

-- | The flag asks for a point even where no digit follows it.
formatRealFloatAlt :: RealFloat a => FFFormat -> Maybe Int -> Bool -> a -> String
formatRealFloatAlt format decimals keepsPoint x = showIn format decimals x ""
  where
    showIn FFExponent = showEFloat
    showIn FFFixed = if keepsPoint then showFFloatAlt else showFFloat
    showIn FFGeneric = if keepsPoint then showGFloatAlt else showGFloat

expt :: Integer -> Int -> Integer
expt = (^)

isDoubleNaN, isDoubleInfinite, isDoubleFinite, isDoubleDenormalized, isDoubleNegativeZero :: Double -> Int
isDoubleNaN = fromEnum . isNaN
isDoubleInfinite = fromEnum . isInfinite
isDoubleFinite x = 1 - isDoubleNaN x - isDoubleInfinite x
isDoubleDenormalized = fromEnum . isDenormalized
isDoubleNegativeZero = fromEnum . isNegativeZero

isFloatNaN, isFloatInfinite, isFloatFinite, isFloatDenormalized, isFloatNegativeZero :: Float -> Int
isFloatNaN = fromEnum . isNaN
isFloatInfinite = fromEnum . isInfinite
isFloatFinite x = 1 - isFloatNaN x - isFloatInfinite x
isFloatDenormalized = fromEnum . isDenormalized
isFloatNegativeZero = fromEnum . isNegativeZero
