{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of mutable vector.
module Data.Vector.Generic.Mutable
  ( MVector (..), reverse, growFront, unsafeGrowFront, unstablePartition
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Internal.Mutable

#define MUTABLE v
#define STORES(a) MVector v a
#include "Mutable.inc"

growFront, unsafeGrowFront :: IN_MONAD(a) => OF(a) -> Int -> m (OF(a))
growFront vector extra
  | extra < 0 = negativeLength extra
  | otherwise = unsafeGrowFront vector extra >>= \grown -> grown <$ stToPrim (basicInitialize (unsafeTake extra grown))
unsafeGrowFront vector extra =
  unsafeNew (length vector + extra) >>= \grown -> grown <$ unsafeCopy (unsafeDrop extra grown) vector

-- | Moves the elements that pass a test to the front, and counts them.
unstablePartition :: IN_MONAD(a) => (a -> Bool) -> OF(a) -> m Int
unstablePartition passes vector = ifoldM' keep 0 vector
  where keep count i x = if passes x then count + 1 <$ unsafeSwap vector count i else return count
