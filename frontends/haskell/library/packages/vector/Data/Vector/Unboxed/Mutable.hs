{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of unboxed values.
module Data.Vector.Unboxed.Mutable
  ( MVector (..), IOVector, STVector, Unbox
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Generic.Base hiding (MVector)
import Data.Vector.Unboxed.Base

#define MUTABLE MVector
#define STORES(a) Unbox a
#include "Mutable.inc"
