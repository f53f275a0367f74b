-- | The name that "Foreign.ForeignPtr" has in the foreign function addendum to Haskell 98.
module ForeignPtr (module Foreign.ForeignPtr) where

import Foreign.ForeignPtr
