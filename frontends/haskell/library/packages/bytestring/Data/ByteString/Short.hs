-- | Byte strings that do not keep alive the longer ones that they were made from.
module Data.ByteString.Short (module Data.ByteString.Short.Internal) where

import Data.ByteString.Short.Internal hiding (copyToPtr, createFromPtr, unsafeIndex)
import Prelude ()
