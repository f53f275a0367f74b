-- | Conversions between arrays that share their storage.
module Data.Array.Unsafe (castSTUArray, castIOUArray, unsafeFreeze, unsafeThaw) where

import Data.Array.Internal.Mutable
import Data.Array.Internal.Unboxed
