-- | The class of numbers.
module GHC.Num (Num (..), subtract, Integer, Natural, integerLog2, integerLogBase) where

import Hsc.Prim (integerBitLength)
import Numeric.Natural

-- | Both round down, and give 0 for a number below 1.
integerLog2 :: Integer -> Word
integerLog2 n = if n < 1 then 0 else fromIntegral (integerBitLength n - 1)

integerLogBase :: Integer -> Integer -> Word
integerLogBase base n
  | base < 2 = errorWithoutStackTrace "integerLogBase: the base must be at least 2"
  | otherwise = snd (divideOut base)
  where
    divideOut :: Integer -> (Integer, Word)
    divideOut power
      | n < power = (n, 0)
      | otherwise = case divideOut (power * power) of
          (left, count) -> if left < power then (left, 2 * count) else (left `quot` power, 2 * count + 1)
