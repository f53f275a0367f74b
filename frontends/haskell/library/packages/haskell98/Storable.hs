-- | The name that "Foreign.Storable" has in the foreign function addendum to Haskell 98.
module Storable (module Foreign.Storable) where

import Foreign.Storable
