{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors in memory that C code can use.
module Data.Vector.Storable.Mutable
  ( MVector (..), IOVector, STVector, Storable, unsafeWith, unsafeFromForeignPtr0, unsafeToForeignPtr0
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Generic.Base hiding (MVector)
import Data.Vector.Internal.Storable
import Foreign (ForeignPtr, Ptr, Storable, withForeignPtr)

type IOVector = MVector RealWorld
type STVector = MVector

#define MUTABLE MVector
#define STORES(a) Storable a
#include "Mutable.inc"

unsafeWith :: IOVector a -> (Ptr a -> IO b) -> IO b
unsafeWith (MVector _ start) = withForeignPtr start

unsafeFromForeignPtr0 :: ForeignPtr a -> Int -> MVector s a
unsafeFromForeignPtr0 = flip MVector

unsafeToForeignPtr0 :: MVector s a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (MVector count start) = (start, count)
