-- | Mutable arrays in memory that C can see.
module Data.Array.Storable
  ( StorableArray, withStorableArray, touchStorableArray, unsafeForeignPtrToStorableArray, module Data.Array.MArray
  ) where

import Data.Array.Internal.Immutable (safeRangeSize)
import Data.Array.Internal.Mutable
import Data.Array.MArray
import Foreign.ForeignPtr
import Foreign.Ptr (Ptr)
import Foreign.Storable

data StorableArray i e = StorableArray !i !i !Int !(ForeignPtr e)

instance Storable e => MArray StorableArray e IO where
  getBounds (StorableArray low high _ _) = return (low, high)
  getNumElements (StorableArray _ _ size _) = return size
  newArray_ limits = mallocForeignPtrArray (safeRangeSize limits) >>= (`unsafeForeignPtrToStorableArray` limits)
  unsafeNewArray_ = newArray_
  unsafeRead a offset = withStorableArray a (`peekElemOff` offset)
  unsafeWrite a offset e = withStorableArray a (\start -> pokeElemOff start offset e)

withStorableArray :: StorableArray i e -> (Ptr e -> IO a) -> IO a
withStorableArray (StorableArray _ _ _ memory) = withForeignPtr memory

touchStorableArray :: StorableArray i e -> IO ()
touchStorableArray (StorableArray _ _ _ memory) = touchForeignPtr memory

unsafeForeignPtrToStorableArray :: Ix i => ForeignPtr e -> (i, i) -> IO (StorableArray i e)
unsafeForeignPtrToStorableArray memory limits@(low, high) =
  return $! StorableArray low high (safeRangeSize limits) memory
