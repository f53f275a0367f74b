-- | Time as seconds since 1970, without leap seconds.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime
  , systemToPOSIXTime
  ) where

import Data.Time.Clock.System (SystemTime (..))
import Data.Time.Internal.Clock

systemToPOSIXTime :: SystemTime -> POSIXTime
systemToPOSIXTime (MkSystemTime seconds nanoseconds) = fromIntegral seconds + fromIntegral nanoseconds / 1e9
