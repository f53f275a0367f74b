-- | Indices, as Haskell 98 has them.
module Ix (Ix (range, index, inRange, rangeSize)) where

import Data.Ix
