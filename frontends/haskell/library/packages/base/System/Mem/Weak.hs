-- | Pointers that do not keep what they point at alive.
module System.Mem.Weak (Weak, mkWeak, deRefWeak, finalize, mkWeakPtr, addFinalizer, mkWeakPair) where

import Control.Monad (void)
import Hsc.Weak

mkWeakPtr :: k -> Maybe (IO ()) -> IO (Weak k)
mkWeakPtr key = mkWeak key key

addFinalizer :: k -> IO () -> IO ()
addFinalizer key = void . mkWeak key () . Just

mkWeakPair :: k -> v -> Maybe (IO ()) -> IO (Weak (k, v))
mkWeakPair key value = mkWeak key (key, value)
