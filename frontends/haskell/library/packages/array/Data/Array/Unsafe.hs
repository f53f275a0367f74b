-- | Conversions between arrays that share their storage.
module Data.Array.Unsafe (castSTUArray, castIOUArray, unsafeFreeze, unsafeThaw, unsafeForeignPtrToStorableArray) where

import Data.Array.Internal.Mutable
import Data.Array.Internal.Unboxed
import Data.Array.Storable (unsafeForeignPtrToStorableArray)
