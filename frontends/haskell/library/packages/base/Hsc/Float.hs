{-# LANGUAGE NoImplicitPrelude #-}

-- | 'Double' and 'Float' as fractional numbers.
module Hsc.Float () where

import Hsc.Base
import Hsc.Bits
import Hsc.Classes
import Hsc.Enum
import Hsc.Float.Classes
import Hsc.Float.Encoding
import Hsc.Float.Show
import Hsc.Num
import Hsc.Prim
import Hsc.Real
import Hsc.Show

-- | Whether both parts convert exactly, so that one division rounds correctly. That folds for a literal.
partsFit :: Int -> Rational -> Bool
partsFit width (n :% d) = integerBitLength n <= width && integerBitLength d <= width

instance Real Double where
  toRational x = decodedToRational (decodeDouble x)
  cheapDouble = Just

instance Fractional Double where
  (/) = doubleDiv
  fromRational ratio@(n :% d)
    | partsFit 53 ratio = fromInteger n / fromInteger d
    | otherwise = quotientNearest doublePrecision n d
  {-# INLINE fromRational #-}
  fromDoubleOrRational near _ = near

instance RealFrac Double where
  properFraction x = let !part = fractionOf x in (truncate x, part)
  truncate = roundWith doubleToInt
  round = roundWith roundToInt
  ceiling = roundWith ceilingToInt
  floor = roundWith floorToInt

instance RealFloat Double where
  floatRadix _ = 2
  floatDigits _ = 53
  floatRange _ = (-1021, 1024)
  decodeFloat = decodeDouble
  encodeFloat = encodeNearest doublePrecision
  scaleFloat by x = scaleDouble x by
  isNaN x = x /= x
  isInfinite x = doubleToBits (abs x) == 0x7FF0000000000000
  isDenormalized x = x /= 0 && doubleToBits (abs x) < bit 52
  isNegativeZero x = doubleToBits x == minBound
  isIEEE _ = True

instance Enum Double where
  succ x = x + 1
  pred x = x - 1
  toEnum = intToDouble
  fromEnum = truncate
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show Double where
  showsPrec = showSignedFloat

instance Floating Double where
  pi = 3.141592653589793
  sqrt = doubleSqrt
  (**) = doublePow
  exp = doubleExp
  log = doubleLog
  sin = doubleSin
  cos = doubleCos
  tan = doubleTan
  asin = doubleAsin
  acos = doubleAcos
  atan = doubleAtan
  sinh = doubleSinh
  cosh = doubleCosh
  tanh = doubleTanh
  asinh = doubleAsinh
  acosh = doubleAcosh
  atanh = doubleAtanh
  log1p = doubleLog1p
  expm1 = doubleExpm1
  log1pexp = carefulLog1pexp
  log1mexp = carefulLog1mexp

foreign import ccall unsafe "math.h pow" doublePow :: Double -> Double -> Double
foreign import ccall unsafe "math.h exp" doubleExp :: Double -> Double
foreign import ccall unsafe "math.h log" doubleLog :: Double -> Double
foreign import ccall unsafe "math.h sin" doubleSin :: Double -> Double
foreign import ccall unsafe "math.h cos" doubleCos :: Double -> Double
foreign import ccall unsafe "math.h tan" doubleTan :: Double -> Double
foreign import ccall unsafe "math.h asin" doubleAsin :: Double -> Double
foreign import ccall unsafe "math.h acos" doubleAcos :: Double -> Double
foreign import ccall unsafe "math.h atan" doubleAtan :: Double -> Double
foreign import ccall unsafe "math.h sinh" doubleSinh :: Double -> Double
foreign import ccall unsafe "math.h cosh" doubleCosh :: Double -> Double
foreign import ccall unsafe "math.h tanh" doubleTanh :: Double -> Double
foreign import ccall unsafe "math.h asinh" doubleAsinh :: Double -> Double
foreign import ccall unsafe "math.h acosh" doubleAcosh :: Double -> Double
foreign import ccall unsafe "math.h atanh" doubleAtanh :: Double -> Double
foreign import ccall unsafe "math.h log1p" doubleLog1p :: Double -> Double
foreign import ccall unsafe "math.h expm1" doubleExpm1 :: Double -> Double

instance Real Float where
  toRational x = decodedToRational (decodeSingle x)
  cheapDouble x = Just (floatToDouble x)

instance Fractional Float where
  (/) = floatDiv
  fromRational ratio@(n :% d)
    | partsFit 24 ratio = fromInteger n / fromInteger d
    | otherwise = doubleToFloat (quotientNearest singlePrecision n d)
  {-# INLINE fromRational #-}
  fromDoubleOrRational near _ = doubleToFloat near

instance RealFrac Float where
  properFraction x = let !part = doubleToFloat (fractionOf (floatToDouble x)) in (truncate x, part)
  truncate x = truncate (floatToDouble x)
  round x = round (floatToDouble x)
  ceiling x = ceiling (floatToDouble x)
  floor x = floor (floatToDouble x)

instance RealFloat Float where
  floatRadix _ = 2
  floatDigits _ = 24
  floatRange _ = (-125, 128)
  decodeFloat = decodeSingle
  encodeFloat digits power = doubleToFloat (encodeNearest singlePrecision digits power)
  scaleFloat by x = doubleToFloat (scaleDouble (floatToDouble x) by)
  isNaN x = x /= x
  isInfinite x = isInfinite (floatToDouble x)
  isDenormalized x = x /= 0 && floatToBits (abs x) < bit 23
  isNegativeZero x = isNegativeZero (floatToDouble x)
  isIEEE _ = True

instance Enum Float where
  succ x = x + 1
  pred x = x - 1
  toEnum = intToFloat
  fromEnum = truncate
  enumFrom = numericEnumFrom
  enumFromThen = numericEnumFromThen
  enumFromTo = numericEnumFromTo
  enumFromThenTo = numericEnumFromThenTo

instance Show Float where
  showsPrec = showSignedFloat

instance Floating Float where
  pi = doubleToFloat pi
  sqrt = floatSqrt
  (**) = floatPow
  exp = floatExp
  log = floatLog
  sin = floatSin
  cos = floatCos
  tan = floatTan
  asin = floatAsin
  acos = floatAcos
  atan = floatAtan
  sinh = floatSinh
  cosh = floatCosh
  tanh = floatTanh
  asinh = floatAsinh
  acosh = floatAcosh
  atanh = floatAtanh
  log1p = floatLog1p
  expm1 = floatExpm1
  log1pexp = carefulLog1pexp
  log1mexp = carefulLog1mexp

foreign import ccall unsafe "math.h powf" floatPow :: Float -> Float -> Float
foreign import ccall unsafe "math.h expf" floatExp :: Float -> Float
foreign import ccall unsafe "math.h logf" floatLog :: Float -> Float
foreign import ccall unsafe "math.h sinf" floatSin :: Float -> Float
foreign import ccall unsafe "math.h cosf" floatCos :: Float -> Float
foreign import ccall unsafe "math.h tanf" floatTan :: Float -> Float
foreign import ccall unsafe "math.h asinf" floatAsin :: Float -> Float
foreign import ccall unsafe "math.h acosf" floatAcos :: Float -> Float
foreign import ccall unsafe "math.h atanf" floatAtan :: Float -> Float
foreign import ccall unsafe "math.h sinhf" floatSinh :: Float -> Float
foreign import ccall unsafe "math.h coshf" floatCosh :: Float -> Float
foreign import ccall unsafe "math.h tanhf" floatTanh :: Float -> Float
foreign import ccall unsafe "math.h asinhf" floatAsinh :: Float -> Float
foreign import ccall unsafe "math.h acoshf" floatAcosh :: Float -> Float
foreign import ccall unsafe "math.h atanhf" floatAtanh :: Float -> Float
foreign import ccall unsafe "math.h log1pf" floatLog1p :: Float -> Float
foreign import ccall unsafe "math.h expm1f" floatExpm1 :: Float -> Float
