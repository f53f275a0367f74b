-- | Hints for GHC's optimiser.
module GHC.Magic (inline, lazy, noinline, oneShot) where

import GHC.Exts
