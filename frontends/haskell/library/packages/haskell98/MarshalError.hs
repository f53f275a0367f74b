-- | The name that "Foreign.Marshal.Error" has in the foreign function addendum to Haskell 98.
module MarshalError (module Foreign.Marshal.Error) where

import Foreign.Marshal.Error
