-- | Whole numbers, fractions and ratios, with the constructor of ratios.
module GHC.Real
  ( Ratio (..), Rational, Real (toRational), Integral (quot, rem, div, mod, quotRem, divMod, toInteger)
  , Fractional ((/), recip, fromRational), RealFrac (..), (%), numerator, denominator, reduce, infinity, notANumber
  , fromIntegral, realToFrac, even, odd, gcd, lcm, (^), (^^), showSigned
  , numericEnumFrom, numericEnumFromThen, numericEnumFromTo, numericEnumFromThenTo
  , divZeroError, overflowError, underflowError, ratioZeroDenominatorError
  ) where

import Hsc.Exception (divZeroError, overflowError, ratioZeroDenominatorError, underflowError)
import Hsc.Real

infinity, notANumber :: Rational
infinity = 1 :% 0
notANumber = 0 :% 0
