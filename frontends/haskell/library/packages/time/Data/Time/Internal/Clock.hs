-- | Moments and lengths of time, in universal time and in zones.
module Data.Time.Internal.Clock where

import Control.DeepSeq (NFData (..))
import Data.Data (Data)
import Data.Fixed (Fixed (..), Pico, divMod', showFixed)
import Data.Time.Internal.Day
import GHC.Generics (Generic)
import Hsc.Clock
import Hsc.Memory
import Hsc.Prim (Bytes)
import Hsc.Utf8

newtype DiffTime = DiffTime Pico
  deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, Data)

newtype NominalDiffTime = NominalDiffTime Pico
  deriving (Eq, Ord, Enum, Num, Real, Fractional, RealFrac, Data)

type POSIXTime = NominalDiffTime

data UTCTime = UTCTime {utctDay :: Day, utctDayTime :: DiffTime}
  deriving (Eq, Ord, Data, Generic)

data TimeOfDay = TimeOfDay {todHour :: Int, todMin :: Int, todSec :: Pico}
  deriving (Eq, Ord, Data, Generic)

data LocalTime = LocalTime {localDay :: Day, localTimeOfDay :: TimeOfDay}
  deriving (Eq, Ord, Data, Generic)

data TimeZone = TimeZone {timeZoneMinutes :: Int, timeZoneSummerOnly :: Bool, timeZoneName :: String}
  deriving (Eq, Ord, Data, Generic)

data ZonedTime = ZonedTime {zonedTimeToLocalTime :: LocalTime, zonedTimeZone :: TimeZone}
  deriving (Data, Generic)

-- | Days by the earth's rotation, UT1.
newtype UniversalTime = ModJulianDate {getModJulianDate :: Rational}
  deriving (Eq, Ord, NFData, Data, Generic)

data CalendarDiffTime = CalendarDiffTime {ctMonths :: Integer, ctTime :: NominalDiffTime}
  deriving (Eq, Data, Generic)

instance Semigroup CalendarDiffTime where a <> b = CalendarDiffTime (ctMonths a + ctMonths b) (ctTime a + ctTime b)
instance Monoid CalendarDiffTime where mempty = CalendarDiffTime 0 0

instance NFData CalendarDiffTime
instance NFData DiffTime where rnf = (`seq` ())
instance NFData NominalDiffTime where rnf = (`seq` ())
instance NFData UTCTime where rnf (UTCTime day time) = rnf (day, time)
instance NFData TimeOfDay where rnf (TimeOfDay hour minute seconds) = seconds `seq` rnf (hour, minute)
instance NFData LocalTime where rnf (LocalTime day time) = rnf (day, time)
instance NFData TimeZone where rnf (TimeZone minutes summer name) = rnf (minutes, summer, name)
instance NFData ZonedTime where rnf (ZonedTime time zone) = rnf (time, zone)

instance Show DiffTime where show (DiffTime seconds) = showFixed True seconds ++ "s"
instance Show NominalDiffTime where show (NominalDiffTime seconds) = showFixed True seconds ++ "s"
instance Read DiffTime where readsPrec level text = [(DiffTime x, rest) | (x, 's' : rest) <- readsPrec level text]
instance Read NominalDiffTime where readsPrec _ text = [(NominalDiffTime x, rest) | (DiffTime x, rest) <- reads text]
instance Show UniversalTime where show = show . ut1ToLocalTime 0

instance Show CalendarDiffTime where
  show (CalendarDiffTime months (NominalDiffTime seconds)) = 'P' : show months ++ "MT" ++ showFixed True seconds ++ "S"

instance Show UTCTime where show = show . utcToZonedTime utc
instance Show LocalTime where show (LocalTime day time) = show day ++ ' ' : show time
instance Show ZonedTime where show (ZonedTime time zone) = show time ++ ' ' : show zone
instance Show TimeZone where show zone =
                               if null (timeZoneName zone) then timeZoneOffsetString zone else timeZoneName zone

instance Show TimeOfDay where
  show (TimeOfDay hour minute seconds) =
    twoDigits hour ++ ':' : twoDigits minute ++ ':' : ['0' | seconds < 10] ++ showFixed True seconds

secondsToDiffTime, picosecondsToDiffTime :: Integer -> DiffTime
secondsToDiffTime = fromInteger
picosecondsToDiffTime = DiffTime . MkFixed

diffTimeToPicoseconds :: DiffTime -> Integer
diffTimeToPicoseconds (DiffTime (MkFixed count)) = count

secondsToNominalDiffTime :: Pico -> NominalDiffTime
secondsToNominalDiffTime = NominalDiffTime

nominalDiffTimeToSeconds :: NominalDiffTime -> Pico
nominalDiffTimeToSeconds (NominalDiffTime seconds) = seconds

nominalDay, posixDayLength :: NominalDiffTime
nominalDay = 86400
posixDayLength = nominalDay

epoch :: Day
epoch = ModifiedJulianDay 40587

posixSecondsToUTCTime :: POSIXTime -> UTCTime
posixSecondsToUTCTime (NominalDiffTime seconds) =
  let (days, rest) = seconds `divMod'` 86400 in UTCTime (addDays days epoch) (DiffTime rest)

utcTimeToPOSIXSeconds :: UTCTime -> POSIXTime
utcTimeToPOSIXSeconds (UTCTime day (DiffTime seconds)) =
  NominalDiffTime (fromInteger (86400 * diffDays day epoch) + min 86400 seconds)

getPOSIXTime :: IO POSIXTime
getPOSIXTime = NominalDiffTime . MkFixed . (* 1000) . toInteger <$> readClock CalendarClock

getCurrentTime :: IO UTCTime
getCurrentTime = posixSecondsToUTCTime <$> getPOSIXTime

addUTCTime :: NominalDiffTime -> UTCTime -> UTCTime
addUTCTime interval = posixSecondsToUTCTime . (+ interval) . utcTimeToPOSIXSeconds

diffUTCTime :: UTCTime -> UTCTime -> NominalDiffTime
diffUTCTime later earlier = utcTimeToPOSIXSeconds later - utcTimeToPOSIXSeconds earlier

midnight, midday :: TimeOfDay
midnight = TimeOfDay 0 0 0
midday = TimeOfDay 12 0 0

makeTimeOfDayValid :: Int -> Int -> Pico -> Maybe TimeOfDay
makeTimeOfDayValid hour minute seconds
  | hour == clip 0 23 hour && minute == clip 0 59 minute && seconds >= 0 && seconds < 61 =
      Just (TimeOfDay hour minute seconds)
  | otherwise = Nothing

-- | What exceeds a day is a leap second.
timeToTimeOfDay :: DiffTime -> TimeOfDay
timeToTimeOfDay (DiffTime seconds) =
  TimeOfDay (minutes `div` 60) (minutes `mod` 60) (seconds - 60 * fromIntegral minutes)
  where minutes = min 1439 (floor seconds `div` 60)

timeOfDayToTime :: TimeOfDay -> DiffTime
timeOfDayToTime (TimeOfDay hour minute seconds) = DiffTime (fromIntegral (3600 * hour + 60 * minute) + seconds)

timeToDaysAndTimeOfDay :: NominalDiffTime -> (Integer, TimeOfDay)
timeToDaysAndTimeOfDay (NominalDiffTime seconds) = timeToTimeOfDay . DiffTime <$> seconds `divMod'` 86400

daysAndTimeOfDayToTime :: Integer -> TimeOfDay -> NominalDiffTime
daysAndTimeOfDayToTime days time = fromInteger days * nominalDay + realToFrac (timeOfDayToTime time)

dayFractionToTimeOfDay :: Rational -> TimeOfDay
dayFractionToTimeOfDay = timeToTimeOfDay . fromRational . (* 86400)

timeOfDayToDayFraction :: TimeOfDay -> Rational
timeOfDayToDayFraction = (/ 86400) . toRational . timeOfDayToTime

-- | With how many days later it is.
utcToLocalTimeOfDay, localToUTCTimeOfDay :: TimeZone -> TimeOfDay -> (Integer, TimeOfDay)
utcToLocalTimeOfDay zone time = (toModifiedJulianDay day, shifted)
  where LocalTime day shifted = addMinutes (timeZoneMinutes zone) (LocalTime (ModifiedJulianDay 0) time)
localToUTCTimeOfDay = utcToLocalTimeOfDay . minutesToTimeZone . negate . timeZoneMinutes

utc :: TimeZone
utc = TimeZone 0 False "UTC"

minutesToTimeZone, hoursToTimeZone :: Int -> TimeZone
minutesToTimeZone minutes = TimeZone minutes False ""
hoursToTimeZone = minutesToTimeZone . (* 60)

timeZoneOffsetString :: TimeZone -> String
timeZoneOffsetString = timeZoneOffsetString' (Just '0')

-- | Pads the number to four digits with the character, if there is one.
timeZoneOffsetString' :: Maybe Char -> TimeZone -> String
timeZoneOffsetString' fill (TimeZone minutes _ _) =
  (if minutes < 0 then '-' else '+') : maybe show (`paddedWith` 4) fill (toInteger (100 * hours + rest))
  where (hours, rest) = abs minutes `divMod` 60

foreign import ccall unsafe "hs_time_zone" rawTimeZone :: Int -> Bytes -> Ptr () -> IO Int

getTimeZone :: UTCTime -> IO TimeZone
getTimeZone time = do
  summer <- newBytes 1
  name <- newPinnedBytes 17
  start <- bytesAddress name
  minutes <- rawTimeZone (floor (utcTimeToPOSIXSeconds time)) summer start
  TimeZone minutes . (/= 0) <$> readBytes8 summer 0 <*> peekSystemString start <* touch name

getCurrentTimeZone :: IO TimeZone
getCurrentTimeZone = getCurrentTime >>= getTimeZone

addMinutes :: Int -> LocalTime -> LocalTime
addMinutes count (LocalTime day (TimeOfDay hour minute seconds)) =
  LocalTime (addDays (toInteger days) day) (TimeOfDay (rest `div` 60) (rest `mod` 60) seconds)
  where (days, rest) = (60 * hour + minute + count) `divMod` 1440

utcToLocalTime :: TimeZone -> UTCTime -> LocalTime
utcToLocalTime zone (UTCTime day time) = addMinutes (timeZoneMinutes zone) (LocalTime day (timeToTimeOfDay time))

localTimeToUTC :: TimeZone -> LocalTime -> UTCTime
localTimeToUTC zone local =
  case addMinutes (negate (timeZoneMinutes zone)) local of LocalTime day time -> UTCTime day (timeOfDayToTime time)

addLocalTime :: NominalDiffTime -> LocalTime -> LocalTime
addLocalTime interval = utcToLocalTime utc . addUTCTime interval . localTimeToUTC utc

diffLocalTime :: LocalTime -> LocalTime -> NominalDiffTime
diffLocalTime later earlier = diffUTCTime (localTimeToUTC utc later) (localTimeToUTC utc earlier)

utcToZonedTime :: TimeZone -> UTCTime -> ZonedTime
utcToZonedTime zone time = ZonedTime (utcToLocalTime zone time) zone

zonedTimeToUTC :: ZonedTime -> UTCTime
zonedTimeToUTC (ZonedTime time zone) = localTimeToUTC zone time

utcToLocalZonedTime :: UTCTime -> IO ZonedTime
utcToLocalZonedTime time = (`utcToZonedTime` time) <$> getTimeZone time

getZonedTime :: IO ZonedTime
getZonedTime = getCurrentTime >>= utcToLocalZonedTime

getTime_resolution :: DiffTime
getTime_resolution = 1e-9

pastMidnight :: DiffTime -> TimeOfDay
pastMidnight = timeToTimeOfDay

sinceMidnight :: TimeOfDay -> DiffTime
sinceMidnight = timeOfDayToTime

-- | These take the longitude, in degrees east.
ut1ToLocalTime :: Rational -> UniversalTime -> LocalTime
ut1ToLocalTime longitude (ModJulianDate date) = LocalTime (ModifiedJulianDay day) (dayFractionToTimeOfDay fraction)
  where (day, fraction) = (date + longitude / 360) `divMod'` 1

localTimeToUT1 :: Rational -> LocalTime -> UniversalTime
localTimeToUT1 longitude (LocalTime (ModifiedJulianDay day) time) =
  ModJulianDate (fromInteger day + timeOfDayToDayFraction time - longitude / 360)

calendarTimeDays :: CalendarDiffDays -> CalendarDiffTime
calendarTimeDays (CalendarDiffDays months days) = CalendarDiffTime months (fromInteger days * nominalDay)

calendarTimeTime :: NominalDiffTime -> CalendarDiffTime
calendarTimeTime = CalendarDiffTime 0

scaleCalendarDiffTime :: Integer -> CalendarDiffTime -> CalendarDiffTime
scaleCalendarDiffTime factor (CalendarDiffTime months time) =
  CalendarDiffTime (factor * months) (fromInteger factor * time)
