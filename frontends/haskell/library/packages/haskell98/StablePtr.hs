-- | The name that "Foreign.StablePtr" has in the foreign function addendum to Haskell 98.
module StablePtr (module Foreign.StablePtr) where

import Foreign.StablePtr
