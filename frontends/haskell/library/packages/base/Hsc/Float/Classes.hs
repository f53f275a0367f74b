{-# LANGUAGE NoImplicitPrelude #-}

-- | The classes of floating-point numbers.
module Hsc.Float.Classes where

import Hsc.Base
import Hsc.Classes
import Hsc.Num
import Hsc.Prim
import Hsc.Real

infixr 8 **

class Fractional a => Floating a where
  pi :: a
  exp, log, sqrt :: a -> a
  (**), logBase :: a -> a -> a
  sin, cos, tan, asin, acos, atan :: a -> a
  sinh, cosh, tanh, asinh, acosh, atanh :: a -> a
  log1p, expm1, log1pexp, log1mexp :: a -> a
  sqrt x = x ** 0.5
  x ** y = exp (log x * y)
  logBase base x = log x / log base
  tan x = sin x / cos x
  tanh x = sinh x / cosh x
  log1p x = log (1 + x)
  expm1 x = exp x - 1
  log1pexp x = log1p (exp x)
  log1mexp x = log1p (negate (exp x))
  {-# MINIMAL pi, exp, log, sin, cos, asin, acos, atan, sinh, cosh, asinh, acosh, atanh #-}

class (RealFrac a, Floating a) => RealFloat a where
  floatRadix :: a -> Integer
  floatDigits :: a -> Int
  floatRange :: a -> (Int, Int)
  decodeFloat :: a -> (Integer, Int)
  encodeFloat :: Integer -> Int -> a
  exponent :: a -> Int
  significand :: a -> a
  scaleFloat :: Int -> a -> a
  isNaN, isInfinite, isDenormalized, isNegativeZero, isIEEE :: a -> Bool
  atan2 :: a -> a -> a
  exponent x = case decodeFloat x of (digits, power) -> if digits == 0 then 0 else power + floatDigits x
  significand x = encodeFloat (fst (decodeFloat x)) (negate (floatDigits x))
  scaleFloat by x
    | by == 0 || x == 0 || isNaN x || isInfinite x = x
    | otherwise = encodeFloat digits (power + max (negate farthest) (min farthest by))
    where
      (digits, power) = decodeFloat x
      farthest = snd (floatRange x) - fst (floatRange x) + 4 * floatDigits x
  atan2 y x
    | x > 0 = atan (y / x)
    | isNaN x || isNaN y = x + y
    | hasMinusSign y = negate (upperAngle (negate y))
    | otherwise = upperAngle y
    where
      upperAngle height
        | height == 0 = if hasMinusSign x then pi else height
        | x == 0 = pi / 2
        | otherwise = pi + atan (height / x)

hasMinusSign :: RealFloat a => a -> Bool
hasMinusSign x = x < 0 || isNegativeZero x

-- | Both follow Mächler, "Accurately computing log(1 - exp(-|a|))".
carefulLog1pexp, carefulLog1mexp :: (Ord a, Floating a) => a -> a
carefulLog1pexp x
  | x <= 18 = log1p (exp x)
  | x <= 100 = x + exp (negate x)
  | otherwise = x
carefulLog1mexp x
  | x > negate (log 2) = log (negate (expm1 x))
  | otherwise = log1p (negate (exp x))
