-- | Unsigned integers of fixed sizes.
module GHC.Word (module Data.Word) where

import Data.Word
