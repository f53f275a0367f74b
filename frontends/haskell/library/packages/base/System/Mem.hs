-- | Asking for a garbage collection.
module System.Mem (performGC, performMajorGC, performMinorGC) where

foreign import prim "collect_garbage" performMajorGC :: IO ()

performGC, performMinorGC :: IO ()
performGC = performMajorGC
performMinorGC = performMajorGC
