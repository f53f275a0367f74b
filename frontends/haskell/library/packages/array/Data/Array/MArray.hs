-- | Mutable arrays of every kind, through one class.
module Data.Array.MArray
  ( MArray (getBounds, newArray, newArray_), module Data.Ix, newListArray, newGenArray
  , readArray, writeArray, modifyArray, modifyArray', mapArray, mapIndices, getElems, getAssocs, freeze, thaw
  , foldlMArray', foldrMArray', mapMArrayM_, forMArrayM_, foldlMArrayM', foldrMArrayM'
  ) where

import Data.Array.Internal.Mutable
import Data.Ix
