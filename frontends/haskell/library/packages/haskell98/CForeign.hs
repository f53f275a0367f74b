-- | The name that "Foreign.C" has in the foreign function addendum to Haskell 98.
module CForeign (module Foreign.C) where

import Foreign.C
