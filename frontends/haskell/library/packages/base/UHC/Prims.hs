-- | What the Utrecht Haskell Compiler's names mean in @foreign import prim@.
module UHC.Prims where

import Data.Bits (complement, shiftL, shiftR, xor, (.&.), (.|.))
import Data.Char (chr, isLower, isUpper, ord)
import Hsc.Prim (doubleToFloat, floatToDouble)

primAddInt, primSubInt, primMulInt, primQuotInt, primRemInt, primDivInt, primModInt :: Int -> Int -> Int
primAddInt = (+)
primSubInt = (-)
primMulInt = (*)
primQuotInt = quot
primRemInt = rem
primDivInt = div
primModInt = mod

primNegInt :: Int -> Int
primNegInt = negate

primQuotRemInt, primDivModInt :: Int -> Int -> (Int, Int)
primQuotRemInt = quotRem
primDivModInt = divMod

primEqInt, primNeInt, primLtInt, primLeInt, primGtInt, primGeInt :: Int -> Int -> Bool
primEqInt = (==)
primNeInt = (/=)
primLtInt = (<)
primLeInt = (<=)
primGtInt = (>)
primGeInt = (>=)

primCmpInt :: Int -> Int -> Ordering
primCmpInt = compare

primAddInteger, primSubInteger, primMulInteger, primQuotInteger, primRemInteger, primDivInteger, primModInteger ::
  Integer -> Integer -> Integer
primAddInteger = (+)
primSubInteger = (-)
primMulInteger = (*)
primQuotInteger = quot
primRemInteger = rem
primDivInteger = div
primModInteger = mod

primNegInteger :: Integer -> Integer
primNegInteger = negate

primQuotRemInteger, primDivModInteger :: Integer -> Integer -> (Integer, Integer)
primQuotRemInteger = quotRem
primDivModInteger = divMod

primEqInteger :: Integer -> Integer -> Bool
primEqInteger = (==)

primCmpInteger :: Integer -> Integer -> Ordering
primCmpInteger = compare

primAddFloat, primSubFloat, primMulFloat, primDivideFloat, primAtan2Float :: Float -> Float -> Float
primAddFloat = (+)
primSubFloat = (-)
primMulFloat = (*)
primDivideFloat = (/)
primAtan2Float = atan2

primNegFloat, primRecipFloat, primExpFloat, primLogFloat, primSqrtFloat, primSinFloat, primCosFloat, primTanFloat,
  primAsinFloat, primAcosFloat, primAtanFloat, primSinhFloat, primCoshFloat, primTanhFloat :: Float -> Float
primNegFloat = negate
primRecipFloat = recip
primExpFloat = exp
primLogFloat = log
primSqrtFloat = sqrt
primSinFloat = sin
primCosFloat = cos
primTanFloat = tan
primAsinFloat = asin
primAcosFloat = acos
primAtanFloat = atan
primSinhFloat = sinh
primCoshFloat = cosh
primTanhFloat = tanh

primIsNaNFloat, primIsInfiniteFloat, primIsDenormalizedFloat, primIsNegativeZeroFloat :: Float -> Bool
primIsNaNFloat = isNaN
primIsInfiniteFloat = isInfinite
primIsDenormalizedFloat = isDenormalized
primIsNegativeZeroFloat = isNegativeZero

primEqFloat :: Float -> Float -> Bool
primEqFloat = (==)

primCmpFloat :: Float -> Float -> Ordering
primCmpFloat = compare

primAddDouble, primSubDouble, primMulDouble, primDivideDouble, primAtan2Double :: Double -> Double -> Double
primAddDouble = (+)
primSubDouble = (-)
primMulDouble = (*)
primDivideDouble = (/)
primAtan2Double = atan2

primNegDouble, primRecipDouble, primExpDouble, primLogDouble, primSqrtDouble, primSinDouble, primCosDouble,
  primTanDouble, primAsinDouble, primAcosDouble, primAtanDouble, primSinhDouble, primCoshDouble, primTanhDouble ::
  Double -> Double
primNegDouble = negate
primRecipDouble = recip
primExpDouble = exp
primLogDouble = log
primSqrtDouble = sqrt
primSinDouble = sin
primCosDouble = cos
primTanDouble = tan
primAsinDouble = asin
primAcosDouble = acos
primAtanDouble = atan
primSinhDouble = sinh
primCoshDouble = cosh
primTanhDouble = tanh

primIsNaNDouble, primIsInfiniteDouble, primIsDenormalizedDouble, primIsNegativeZeroDouble :: Double -> Bool
primIsNaNDouble = isNaN
primIsInfiniteDouble = isInfinite
primIsDenormalizedDouble = isDenormalized
primIsNegativeZeroDouble = isNegativeZero

primEqDouble :: Double -> Double -> Bool
primEqDouble = (==)

primCmpDouble :: Double -> Double -> Ordering
primCmpDouble = compare

primEqChar :: Char -> Char -> Bool
primEqChar = (==)

primCmpChar :: Char -> Char -> Ordering
primCmpChar = compare

primCharIsUpper, primCharIsLower :: Char -> Bool
primCharIsUpper = isUpper
primCharIsLower = isLower

primAndInt, primOrInt, primXorInt, primShiftLeftInt, primShiftRightInt :: Int -> Int -> Int
primAndInt = (.&.)
primOrInt = (.|.)
primXorInt = xor
primShiftLeftInt = shiftL
primShiftRightInt = shiftR

primComplementInt :: Int -> Int
primComplementInt = complement

primMinInt, primMaxInt :: Int
primMinInt = minBound
primMaxInt = maxBound

primCharToInt :: Char -> Int
primCharToInt = ord

primIntToChar :: Int -> Char
primIntToChar = chr

primIntToInteger :: Int -> Integer
primIntToInteger = toInteger

primIntegerToInt :: Integer -> Int
primIntegerToInt = fromInteger

primIntToFloat :: Int -> Float
primIntToFloat = fromIntegral

primIntToDouble :: Int -> Double
primIntToDouble = fromIntegral

primIntegerToFloat :: Integer -> Float
primIntegerToFloat = fromInteger

primIntegerToDouble :: Integer -> Double
primIntegerToDouble = fromInteger

primFloatToDouble :: Float -> Double
primFloatToDouble = floatToDouble

primDoubleToFloat :: Double -> Float
primDoubleToFloat = doubleToFloat

primRationalToFloat :: Rational -> Float
primRationalToFloat = fromRational

primRationalToDouble :: Rational -> Double
primRationalToDouble = fromRational
