{-# LANGUAGE CPP, TypeFamilies #-}

#define WITHOUT_TUPLES

-- | Vectors in memory that C code can use.
module Data.Vector.Storable
  ( Vector, MVector (..), Storable, unsafeWith, unsafeFromForeignPtr0, unsafeToForeignPtr0
  , isSameVector, unsafeCast, unsafeFromForeignPtr, unsafeToForeignPtr
#include "VectorNames.inc"
  ) where

#include "VectorImports.inc"
import Control.DeepSeq.Classes (NFData (..), NFData1 (..), rwhnf)
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Internal.Storable
import qualified Data.Vector.Storable.Mutable as Storable
import Foreign (ForeignPtr, Ptr, Storable, plusForeignPtr, withForeignPtr)
import qualified GHC.IsList as Literal

#define NAME "Data.Vector.Storable.Vector"
#define VECTOR Vector
#define MUTABLE MVector
#define HOLDS(a) Storable a
#include "Vector.inc"
#include "UnboxedInstances.inc"

isSameVector :: Storable a => Vector a -> Vector a -> Bool
isSameVector (Vector m p) (Vector n q) = m == n && p == q

unsafeCast :: (Storable a, Storable b) => Vector a -> Vector b
unsafeCast v = create (Storable.unsafeCast <$> unsafeThaw v)

unsafeFromForeignPtr :: Storable a => ForeignPtr a -> Int -> Int -> Vector a
unsafeFromForeignPtr start offset count = Vector count (plusForeignPtr start (bytesFor start offset))

unsafeToForeignPtr :: Vector a -> (ForeignPtr a, Int, Int)
unsafeToForeignPtr (Vector count start) = (start, 0, count)

unsafeWith :: Vector a -> (Ptr a -> IO b) -> IO b
unsafeWith (Vector _ start) = withForeignPtr start

unsafeFromForeignPtr0 :: ForeignPtr a -> Int -> Vector a
unsafeFromForeignPtr0 = flip Vector

unsafeToForeignPtr0 :: Vector a -> (ForeignPtr a, Int)
unsafeToForeignPtr0 (Vector count start) = (start, count)
