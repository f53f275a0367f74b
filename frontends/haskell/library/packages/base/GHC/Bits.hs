-- | 'Data.Bits', under GHC's name.
module GHC.Bits (module Data.Bits) where

import Data.Bits
