-- | Arrays, as Haskell 98 has them.
module Array
  ( module Ix, Array, array, listArray, (!), bounds, indices, elems, assocs, accumArray, (//), accum, ixmap
  ) where

import Data.Array
import Ix
