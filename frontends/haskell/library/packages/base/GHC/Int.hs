-- | Signed integers of fixed sizes.
module GHC.Int (module Data.Int) where

import Data.Int
