-- | An older name for "Foreign.Marshal".
module Foreign.Marshal.Safe (module Foreign.Marshal) where

import Foreign.Marshal
