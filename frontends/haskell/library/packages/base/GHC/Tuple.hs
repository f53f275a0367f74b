-- | The tuple of one, under GHC's name.
module GHC.Tuple (Solo (..), getSolo) where

import Data.Tuple
