-- | International Atomic Time, which has no leap seconds.
module Data.Time.Clock.TAI
  ( AbsoluteTime, taiEpoch, addAbsoluteTime, diffAbsoluteTime, taiNominalDayStart
  , LeapSecondMap, utcDayLength, utcToTAITime, taiToUTCTime, taiClock
  ) where

import Control.DeepSeq (NFData)
import Data.Data (Data)
import Data.Fixed (div')
import Data.Time.Internal.Clock
import Data.Time.Internal.Day

newtype AbsoluteTime = AbsoluteTime DiffTime deriving (Eq, Ord, NFData, Data)

instance Show AbsoluteTime where
  show time = foldMap (show . utcToLocalTime utc) (taiToUTCTime (const (Just 0)) time) ++ " TAI"

taiEpoch :: AbsoluteTime
taiEpoch = AbsoluteTime 0

addAbsoluteTime :: DiffTime -> AbsoluteTime -> AbsoluteTime
addAbsoluteTime interval (AbsoluteTime time) = AbsoluteTime (time + interval)

diffAbsoluteTime :: AbsoluteTime -> AbsoluteTime -> DiffTime
diffAbsoluteTime (AbsoluteTime later) (AbsoluteTime earlier) = later - earlier

taiNominalDayStart :: Day -> AbsoluteTime
taiNominalDayStart day = AbsoluteTime (fromInteger (86400 * toModifiedJulianDay day))

-- | By how many seconds TAI is ahead of UTC during a day.
type LeapSecondMap = Day -> Maybe Int

dayStart :: LeapSecondMap -> Day -> Maybe AbsoluteTime
dayStart ahead day = (\seconds -> addAbsoluteTime (fromIntegral seconds) (taiNominalDayStart day)) <$> ahead day

utcDayLength :: LeapSecondMap -> Day -> Maybe DiffTime
utcDayLength ahead day = liftA2 diffAbsoluteTime (dayStart ahead (succ day)) (dayStart ahead day)

utcToTAITime :: LeapSecondMap -> UTCTime -> Maybe AbsoluteTime
utcToTAITime ahead (UTCTime day time) = addAbsoluteTime time <$> dayStart ahead day

taiToUTCTime :: LeapSecondMap -> AbsoluteTime -> Maybe UTCTime
taiToUTCTime ahead moment@(AbsoluteTime seconds) = from (ModifiedJulianDay (seconds `div'` 86400))
  where
    from day = do
      time <- diffAbsoluteTime moment <$> dayStart ahead day
      days <- div' time <$> utcDayLength ahead day
      if days == 0 then Just (UTCTime day time) else from (addDays days day)

-- | POSIX has no such clock.
taiClock :: Maybe (DiffTime, IO AbsoluteTime)
taiClock = Nothing
