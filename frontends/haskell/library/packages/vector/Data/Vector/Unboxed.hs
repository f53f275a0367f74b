{-# LANGUAGE CPP, TypeFamilies #-}

-- | Vectors of unboxed values.
module Data.Vector.Unboxed
  ( Vector (..), MVector (..), Unbox
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Control.DeepSeq.Classes (NFData (..), NFData1 (..), rwhnf)
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Unboxed.Base
import qualified GHC.IsList as Literal

#define NAME "Data.Vector.Unboxed.Vector"
#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) Unbox a
#define TUPLE(t) ()
#define PART(a) Unbox a
#include "Vector.inc"
#include "UnboxedInstances.inc"

#define OF(a) Vector a
#define PAIRS V_2
#define TUPLES3 V_3
#define TUPLES4 V_4
#define TUPLES5 V_5
#define TUPLES6 V_6
#include "UnboxedZips.inc"
