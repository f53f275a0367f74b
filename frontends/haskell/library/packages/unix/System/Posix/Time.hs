-- | The time in whole seconds.
module System.Posix.Time (epochTime) where

import Hsc.Clock
import System.Posix.Types

epochTime :: IO EpochTime
epochTime = fromIntegral . (`div` 1000000000) <$> readClock CalendarClock
