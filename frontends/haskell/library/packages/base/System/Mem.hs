-- | Asking for a garbage collection.
module System.Mem (performGC, performMajorGC, performMinorGC) where

import Hsc.Weak (runDueFinalizers)

foreign import prim "collect_garbage" collectGarbage :: IO ()

performGC, performMajorGC, performMinorGC :: IO ()
performMajorGC = collectGarbage >> runDueFinalizers
performGC = performMajorGC
performMinorGC = performMajorGC
