-- | The processor time that the program has used, in picoseconds.
module System.CPUTime (getCPUTime, cpuTimePrecision) where

import Hsc.Clock

getCPUTime :: IO Integer
getCPUTime = (\nanoseconds -> toInteger nanoseconds * cpuTimePrecision) <$> readClock ProcessorClock

cpuTimePrecision :: Integer
cpuTimePrecision = 1000
