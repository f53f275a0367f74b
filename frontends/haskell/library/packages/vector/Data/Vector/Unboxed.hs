{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of unboxed values.
module Data.Vector.Unboxed
  ( Vector (..), MVector (..), Unbox
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Control.DeepSeq (NFData (..), rwhnf)
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Unboxed.Base
import qualified GHC.IsList as Literal

#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) Unbox a
#define TUPLE(t) ()
#define PART(a) Unbox a
#include "Vector.inc"
#include "VectorInstances.inc"

instance NFData (Vector a) where
  rnf = rwhnf
