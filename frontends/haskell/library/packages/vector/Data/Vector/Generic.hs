{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of vector.
module Data.Vector.Generic
  ( Vector (..), Mutable
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Data.Vector.Generic.Class (Mutable, Vector (..))
import qualified Data.Vector.Generic.Class as G

#define VECTOR v
#define MUTABLE Mutable v
#define HOLDS(a) Vector v a
#define TUPLE(t) Vector v t
#define PART(a) ()
#include "Vector.inc"
