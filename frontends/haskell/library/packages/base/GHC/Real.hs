-- | Whole numbers, fractions and ratios, with the constructor of ratios.
module GHC.Real
  ( Ratio (..), Rational, Real (toRational), Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational), RealFrac (..), (%), numerator, denominator, reduce, infinity, notANumber
  , fromIntegral, realToFrac, even, odd, gcd, lcm, (^), (^^), showSigned
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  , divZeroError, overflowError, underflowError, ratioZeroDenominatorError
  , integralEnumFrom, integralEnumFromThen, integralEnumFromTo, integralEnumFromThenTo, (^%^), (^^%^^)
  , ratioPrec, ratioPrec1
  ) where

import Hsc.Exception (divZeroError, overflowError, ratioZeroDenominatorError, underflowError)
import Hsc.Real

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0

ratioPrec, ratioPrec1 :: Int
ratioPrec = 7
ratioPrec1 = 8

(^%^), (^^%^^) :: Integral a => Rational -> a -> Rational
(^%^) = (^)
(^^%^^) = (^^)

integralEnumFrom :: (Integral a, Bounded a) => a -> [a]
integralEnumFrom from = integralEnumFromTo from maxBound

integralEnumFromThen :: (Integral a, Bounded a) => a -> a -> [a]
integralEnumFromThen from next = integralEnumFromThenTo from next (if next >= from then maxBound else minBound)

integralEnumFromTo :: Integral a => a -> a -> [a]
integralEnumFromTo from to = map fromInteger [toInteger from .. toInteger to]

integralEnumFromThenTo :: Integral a => a -> a -> a -> [a]
integralEnumFromThenTo from next to = map fromInteger [toInteger from, toInteger next .. toInteger to]
