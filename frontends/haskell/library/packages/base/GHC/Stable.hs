-- | 'Foreign.StablePtr', under GHC's name.
module GHC.Stable (module Foreign.StablePtr) where

import Foreign.StablePtr
