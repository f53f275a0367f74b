-- | Fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Hsc.Real

-- | The simplest fraction within a distance of a number.
approxRational :: RealFrac a => a -> a -> Rational
approxRational x distance
  | low <= 0 && high >= 0 = 0
  | low > 0 = simplestBetween low high
  | otherwise = negate (simplestBetween (negate high) (negate low))
  where
    low = toRational x - abs (toRational distance)
    high = toRational x + abs (toRational distance)

-- | Follows the continued fractions of two positive numbers for as long as they agree.
simplestBetween :: Rational -> Rational -> Rational
simplestBetween low high
  | whole == low = low
  | whole + 1 <= high = whole + 1
  | otherwise = whole + recip (simplestBetween (recip (high - whole)) (recip (low - whole)))
  where
    whole = fromInteger (floor low)
