-- | 'System.Mem.Weak', under GHC's name.
module GHC.Weak (Weak, mkWeak, deRefWeak, finalize) where

import System.Mem.Weak
