{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | 'Integer' by GHC's three cases: those that fit an 'Int', and the larger positive and negative ones.
module GHC.Num.Integer (Integer (IS, IP, IN), integerLog2, integerLogBase) where

import GHC.Exts (Int#)
import GHC.Num (integerLog2, integerLogBase)
import GHC.Num.BigNat

data Case = Small Int | Positive BigNat# | Negative BigNat#

classify :: Integer -> Case
classify n
  | n > toInteger (maxBound :: Int) = Positive (bigNatFromInteger n)
  | n < toInteger (minBound :: Int) = Negative (bigNatFromInteger n)
  | otherwise = Small (fromInteger n)

pattern IS :: Int# -> Integer
pattern IS n <- (classify -> Small n) where IS n = toInteger n

pattern IP, IN :: BigNat# -> Integer
pattern IP limbs <- (classify -> Positive limbs) where IP limbs = bigNatToInteger limbs
pattern IN limbs <- (classify -> Negative limbs) where IN limbs = negate (bigNatToInteger limbs)

{-# COMPLETE IS, IP, IN #-}
