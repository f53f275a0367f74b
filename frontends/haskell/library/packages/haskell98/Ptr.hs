-- | The name that "Foreign.Ptr" has in the foreign function addendum to Haskell 98.
module Ptr (module Foreign.Ptr) where

import Foreign.Ptr
