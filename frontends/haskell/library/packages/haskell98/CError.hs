-- | The name that "Foreign.C.Error" has in the foreign function addendum to Haskell 98.
module CError (module Foreign.C.Error) where

import Foreign.C.Error
