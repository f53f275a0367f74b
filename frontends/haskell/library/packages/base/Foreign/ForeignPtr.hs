-- | Pointers that own what they point at.
module Foreign.ForeignPtr
  ( ForeignPtr, FinalizerPtr, FinalizerEnvPtr, newForeignPtr, newForeignPtr_, addForeignPtrFinalizer
  , newForeignPtrEnv, addForeignPtrFinalizerEnv, withForeignPtr, finalizeForeignPtr, touchForeignPtr, castForeignPtr
  , plusForeignPtr, mallocForeignPtr, mallocForeignPtrBytes, mallocForeignPtrArray, mallocForeignPtrArray0
  ) where

import Foreign.Ptr
import Foreign.Storable
import GHC.ForeignPtr

newForeignPtr :: FinalizerPtr a -> Ptr a -> IO (ForeignPtr a)
newForeignPtr finalizer pointer = newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrFinalizer finalizer owner

newForeignPtrEnv :: FinalizerEnvPtr env a -> Ptr env -> Ptr a -> IO (ForeignPtr a)
newForeignPtrEnv finalizer environment pointer =
  newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrFinalizerEnv finalizer environment owner

mallocForeignPtrArray, mallocForeignPtrArray0 :: forall a. Storable a => Int -> IO (ForeignPtr a)
mallocForeignPtrArray count = mallocForeignPtrBytes (count * sizeOf (undefined :: a))
mallocForeignPtrArray0 = mallocForeignPtrArray . succ
