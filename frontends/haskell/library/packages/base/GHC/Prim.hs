-- | GHC's unboxed numbers and their operations. See "Hsc.Unboxed".
module GHC.Prim (module Hsc.Unboxed, coerce, seq) where

import Data.Coerce
import Hsc.Unboxed hiding (asInt)
