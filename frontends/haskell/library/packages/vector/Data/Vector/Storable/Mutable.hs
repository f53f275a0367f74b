{-# LANGUAGE CPP, TypeFamilies #-}

-- | Mutable vectors in memory that C code can use.
module Data.Vector.Storable.Mutable
  ( MVector (..), IOVector, STVector, Storable, unsafeWith, unsafeFromForeignPtr0, unsafeToForeignPtr0
  , unsafeCast, unsafeFromForeignPtr, unsafeToForeignPtr
#include "MutableNames.inc"
  ) where

#include "MutableImports.inc"
import Data.Vector.Internal.Mutable hiding (MVector)
import Data.Vector.Internal.Storable
import Foreign (ForeignPtr, Ptr, Storable, castForeignPtr, plusForeignPtr, withForeignPtr)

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

unsafeFromForeignPtr :: Storable a => ForeignPtr a -> Int -> Int -> MVector s a
unsafeFromForeignPtr start offset count = MVector count (plusForeignPtr start (bytesFor start offset))

unsafeToForeignPtr :: MVector s a -> (ForeignPtr a, Int, Int)
unsafeToForeignPtr (MVector count start) = (start, 0, count)

unsafeCast :: (Storable a, Storable b) => MVector s a -> MVector s b
unsafeCast (MVector count start) = MVector (bytesFor start count `div` bytesFor recast 1) recast
  where recast = castForeignPtr start
