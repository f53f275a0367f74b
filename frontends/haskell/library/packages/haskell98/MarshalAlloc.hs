-- | The name that "Foreign.Marshal.Alloc" has in the foreign function addendum to Haskell 98.
module MarshalAlloc (module Foreign.Marshal.Alloc) where

import Foreign.Marshal.Alloc
