{-# LANGUAGE CPP, NoImplicitPrelude #-}

-- | Integers of 8 to 64 bits. Each is a machine word that its operations keep in range.
module Hsc.Sized
  ( Int8 (..), Int16 (..), Int32 (..), Int64 (..), Word8 (..), Word16 (..), Word32 (..), Word64 (..)
  ) where

import Hsc.Bits
import Hsc.Ix
import Hsc.Pure
import Hsc.Read

signExtend, zeroExtend :: Int -> Int -> Int
signExtend width x = intShr (intShl x (64 - width)) (64 - width)
zeroExtend width x = x .&. intShrLogical (-1) (64 - width)

-- | Leaves the bits above the width to the caller.
rotateWithin :: Int -> Int -> Int -> Int
rotateWithin width x n = intShl x count .|. intShrLogical (zeroExtend width x) (width - count)
  where
    count = n .&. (width - 1)

sizedToEnum :: (Integral a, Bounded a, Show a) => String -> Int -> a
sizedToEnum name n
  | toInteger converted == toInteger n = converted
  | otherwise = toEnumError name n (minBound `asTypeOf` converted, maxBound)
  where
    converted = fromIntegral n
{-# INLINE sizedToEnum #-}

#define CARRIER Int
#define IS_SIGNED True
#define WRAP (TYPE . signExtend WIDTH)

#define TYPE Int8
#define NAME "Int8"
#define WIDTH 8
#include "Sized.inc"

#define TYPE Int16
#define NAME "Int16"
#define WIDTH 16
#include "Sized.inc"

#define TYPE Int32
#define NAME "Int32"
#define WIDTH 32
#include "Sized.inc"

#define TYPE Int64
#define NAME "Int64"
#define WIDTH 64
#include "Sized.inc"

#undef IS_SIGNED
#undef WRAP
#define IS_SIGNED False
#define WRAP (TYPE . zeroExtend WIDTH)

#define TYPE Word8
#define NAME "Word8"
#define WIDTH 8
#include "Sized.inc"

#define TYPE Word16
#define NAME "Word16"
#define WIDTH 16
#include "Sized.inc"

#define TYPE Word32
#define NAME "Word32"
#define WIDTH 32
#include "Sized.inc"

#undef CARRIER
#undef WRAP
#define CARRIER Word
#define WRAP TYPE

#define TYPE Word64
#define NAME "Word64"
#define WIDTH 64
#include "Sized.inc"
