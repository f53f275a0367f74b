-- | The name that "Foreign.Marshal.Array" has in the foreign function addendum to Haskell 98.
module MarshalArray (module Foreign.Marshal.Array) where

import Foreign.Marshal.Array
