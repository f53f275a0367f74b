-- | Processor time, as Haskell 98 has it.
module CPUTime (getCPUTime, cpuTimePrecision) where

import System.CPUTime
