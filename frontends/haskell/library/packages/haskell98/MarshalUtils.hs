-- | The name that "Foreign.Marshal.Utils" has in the foreign function addendum to Haskell 98.
module MarshalUtils (module Foreign.Marshal.Utils) where

import Foreign.Marshal.Utils
