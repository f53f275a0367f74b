{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of mutable vector.
module Data.Vector.Generic.Mutable
  ( MVector (..), reverse
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Generic.Base

#define MUTABLE v
#define STORES(a) MVector v a
#include "Mutable.inc"
