-- | Whole numbers that are not negative.
module GHC.Natural (Natural, minusNaturalMaybe, naturalToInteger, naturalFromInteger, powModNatural) where

import Hsc.Real (repeatedSquaring)
import Numeric.Natural

naturalToInteger :: Natural -> Integer
naturalToInteger = toInteger

naturalFromInteger :: Integer -> Natural
naturalFromInteger = fromInteger

powModNatural :: Natural -> Natural -> Natural -> Natural
powModNatural base power modulus
  | power == 0 = 1 `rem` modulus
  | otherwise = repeatedSquaring (\x y -> x * y `rem` modulus) (base `rem` modulus) power
