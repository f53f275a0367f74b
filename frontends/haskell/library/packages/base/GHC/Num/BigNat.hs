{-# LANGUAGE MagicHash, UnboxedTuples #-}

-- | A magnitude as GHC holds it: words, the least significant first. It is a copy of hsc's own.
module GHC.Num.BigNat (BigNat (..), BigNat#, bigNatSize#, bigNatFromInteger, bigNatToInteger) where

import Data.Bits (shiftL, shiftR)
import GHC.Exts
import Hsc.Prim (integerBitLength)

type BigNat# = ByteArray#

data BigNat = BN# {unBigNat :: BigNat#}

instance Eq BigNat where
  a == b = compare a b == EQ

instance Ord BigNat where
  compare (BN# a) (BN# b) = compare (bigNatToInteger a) (bigNatToInteger b)

bigNatSize# :: BigNat# -> Int#
bigNatSize# limbs = sizeofByteArray# limbs `quot` 8

-- | The sign is dropped. Halving keeps the time near linear.
bigNatFromInteger :: Integer -> BigNat#
bigNatFromInteger n = runRW# $ \start -> case newByteArray# (8 * size) start of
  (# made, limbs #) -> snd (unsafeFreezeByteArray# limbs (fill limbs 0 size (abs n) made))
  where
    size = (integerBitLength n + 63) `quot` 64
    fill limbs at count part
      | count <= 1 = if count == 0 then id else writeWordArray# limbs at (fromInteger part)
      | otherwise = fill limbs at half (part - high `shiftL` (64 * half)) . fill limbs (at + half) (count - half) high
      where
        half = count `quot` 2
        high = part `shiftR` (64 * half)

bigNatToInteger :: BigNat# -> Integer
bigNatToInteger limbs = join 0 (bigNatSize# limbs)
  where
    join at count
      | count <= 1 = if count == 0 then 0 else toInteger (indexWordArray# limbs at)
      | otherwise = let half = count `quot` 2 in join at half + join (at + half) (count - half) `shiftL` (64 * half)
