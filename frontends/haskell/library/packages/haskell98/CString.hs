-- | The name that "Foreign.C.String" has in the foreign function addendum to Haskell 98.
module CString (module Foreign.C.String) where

import Foreign.C.String
