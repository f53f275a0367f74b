{-# LANGUAGE CPP, TypeFamilies #-}
#define WITHOUT_TUPLES

-- | Vectors of numbers and characters, packed into bytes.
module Data.Vector.Primitive
  ( Vector, MVector, Prim
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Control.DeepSeq.Classes (NFData (..), NFData1 (..), rwhnf)
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Internal.Packed
import qualified GHC.IsList as Literal

#define NAME "Data.Vector.Primitive.Vector"
#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) Prim a
#include "Vector.inc"
#include "UnboxedInstances.inc"
