-- | Conversion without any check.
module Unsafe.Coerce (unsafeCoerce) where

import Hsc.Prim
