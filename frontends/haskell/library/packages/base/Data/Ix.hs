-- | Types that can index arrays.
module Data.Ix (Ix (range, index, inRange, rangeSize)) where

import Hsc.Ix
