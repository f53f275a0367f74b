{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of numbers and characters, packed into bytes.
module Data.Vector.Primitive.Mutable
  ( MVector, IOVector, STVector, Prim
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Internal.Mutable hiding (MVector)
import Data.Vector.Internal.Packed

type IOVector = MVector RealWorld
type STVector = MVector

#define MUTABLE MVector
#define STORES(a) Prim a
#include "Mutable.inc"
