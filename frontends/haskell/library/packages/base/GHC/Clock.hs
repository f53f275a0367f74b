-- | Time since a fixed moment, which never goes back.
module GHC.Clock (getMonotonicTime, getMonotonicTimeNSec) where

import Data.Word (Word64)
import Hsc.Clock

getMonotonicTime :: IO Double
getMonotonicTime = (\nanoseconds -> fromIntegral nanoseconds / 1e9) <$> readClock SteadyClock

getMonotonicTimeNSec :: IO Word64
getMonotonicTimeNSec = fromIntegral <$> readClock SteadyClock
