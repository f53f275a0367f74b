-- | The name that "Data.Bits" has in the foreign function addendum to Haskell 98.
module Bits (module Data.Bits) where

import Data.Bits
