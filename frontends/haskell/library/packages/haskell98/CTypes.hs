-- | The name that "Foreign.C.Types" has in the foreign function addendum to Haskell 98.
module CTypes (module Foreign.C.Types) where

import Foreign.C.Types
