-- | Time as seconds since 1970, without leap seconds.
module Data.Time.Clock.POSIX
  ( POSIXTime, posixDayLength, posixSecondsToUTCTime, utcTimeToPOSIXSeconds, getPOSIXTime, getCurrentTime
  ) where

import Data.Time.Internal.Clock
