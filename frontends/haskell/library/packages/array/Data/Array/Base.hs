-- | The array classes with their operations that do not check bounds.
module Data.Array.Base (module Exports) where

import Data.Array.IArray as Exports hiding (Ix (..))
import Data.Array.Internal.Boxed as Exports (STArray)
import Data.Array.Internal.Immutable as Exports
  ( IArray (numElements, unsafeAccum, unsafeAccumArray, unsafeArray, unsafeAt, unsafeReplace)
  , safeIndex, safeRangeSize, showsIArray )
import Data.Array.Internal.Mutable as Exports
  (MArray (getNumElements, unsafeNewArray_, unsafeRead, unsafeWrite), unsafeFreeze, unsafeThaw)
import Data.Array.Internal.Unboxed as Exports (STUArray, UArray, castSTUArray, unsafeFreezeSTUArray, unsafeThawSTUArray)
import Data.Array.MArray as Exports hiding (Ix (..))
