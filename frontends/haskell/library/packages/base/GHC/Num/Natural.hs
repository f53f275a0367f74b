{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | 'Natural' by GHC's two cases: those that fit a 'Word', and the larger ones.
module GHC.Num.Natural (Natural (NS, NB), naturalLog2, naturalLog2#) where

import GHC.Exts (Word#)
import GHC.Num (integerLog2)
import GHC.Num.BigNat
import Numeric.Natural (Natural)

classify :: Natural -> Either Word BigNat#
classify n
  | n > fromIntegral (maxBound :: Word) = Right (bigNatFromInteger (toInteger n))
  | otherwise = Left (fromIntegral n)

pattern NS :: Word# -> Natural
pattern NS n <- (classify -> Left n) where NS n = fromIntegral n

pattern NB :: BigNat# -> Natural
pattern NB limbs <- (classify -> Right limbs) where NB limbs = fromInteger (bigNatToInteger limbs)

{-# COMPLETE NS, NB #-}

naturalLog2, naturalLog2# :: Natural -> Word
naturalLog2 = integerLog2 . toInteger
naturalLog2# = naturalLog2
