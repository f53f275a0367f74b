-- | Types that can index arrays, with the methods that do not check bounds.
module GHC.Ix (Ix (..), indexError) where

import Hsc.Ix
