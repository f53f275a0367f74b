-- | Immutable arrays of every kind, through one class.
module Data.Array.IArray
  ( IArray, module Data.Ix, Array, array, listArray, genArray, accumArray, (!), (!?), bounds, indices, elems, assocs
  , (//), accum, amap, ixmap, foldlArray, foldlArray', foldrArray, foldrArray', traverseArray_, forArray_
  ) where

import Data.Array.Internal.Boxed
import Data.Array.Internal.Immutable
import Data.Ix
