-- | Finite maps from 'Int': the lazy interface.
module Data.IntMap (module Data.IntMap.Lazy) where

import Data.IntMap.Lazy
import Prelude ()
