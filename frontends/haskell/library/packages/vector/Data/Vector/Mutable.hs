{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors of any values.
module Data.Vector.Mutable
  ( MVector, IOVector, STVector
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Internal.Mutable hiding (MVector)
import Data.Vector.Internal.Boxed

type IOVector = MVector RealWorld
type STVector = MVector

#define MUTABLE MVector
#define STORES(a) ()
#include "Mutable.inc"
