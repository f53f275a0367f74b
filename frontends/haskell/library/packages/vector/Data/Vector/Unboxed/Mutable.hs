{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of unboxed values.
module Data.Vector.Unboxed.Mutable
  ( MVector (..), IOVector, STVector, Unbox, zip, zip3, zip4, zip5, zip6, unzip, unzip3, unzip4, unzip5, unzip6
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Internal.Mutable hiding (MVector)
import Data.Vector.Unboxed.Base

#define MUTABLE MVector
#define STORES(a) Unbox a
#include "Mutable.inc"

#undef OF
#define OF(a) MVector s a
#define PAIRS MV_2
#define TUPLES3 MV_3
#define TUPLES4 MV_4
#define TUPLES5 MV_5
#define TUPLES6 MV_6
#include "UnboxedZips.inc"
