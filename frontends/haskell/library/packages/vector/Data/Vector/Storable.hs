{-# LANGUAGE CPP, TypeFamilies #-}

#define WITHOUT_TUPLES

-- | Vectors in memory that C code can use.
module Data.Vector.Storable
  ( Vector, MVector (..), Storable, unsafeWith, unsafeFromForeignPtr0, unsafeToForeignPtr0
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Control.DeepSeq (NFData (..), rwhnf)
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Internal.Storable
import Foreign (ForeignPtr, Ptr, Storable, withForeignPtr)
import qualified GHC.IsList as Literal

#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) Storable a
#include "Vector.inc"
#include "VectorInstances.inc"

instance NFData (Vector a) where
  rnf = rwhnf

unsafeWith :: Vector a -> (Ptr a -> IO b) -> IO b
unsafeWith (Vector _ start) = withForeignPtr start

unsafeFromForeignPtr0 :: ForeignPtr a -> Int -> Vector a
unsafeFromForeignPtr0 = flip Vector

unsafeToForeignPtr0 :: Vector a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (Vector count start) = (start, count)
