-- | Moving values in and out of memory that C can see.
module Foreign.Marshal (module Exports) where

import Foreign.Marshal.Alloc as Exports
import Foreign.Marshal.Array as Exports
import Foreign.Marshal.Error as Exports
import Foreign.Marshal.Pool as Exports
import Foreign.Marshal.Utils as Exports
