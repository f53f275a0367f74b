-- | Everything for talking to other languages that is not particular to C.
module Foreign (module Exports) where

import Data.Bits as Exports
import Data.Int as Exports
import Data.Word as Exports
import Foreign.ForeignPtr as Exports
import Foreign.Marshal as Exports
import Foreign.Ptr as Exports
import Foreign.StablePtr as Exports
import Foreign.Storable as Exports
