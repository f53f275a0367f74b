-- | The address in a foreign pointer, without what keeps it valid.
module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import GHC.ForeignPtr
