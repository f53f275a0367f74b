-- | Dates, times, lengths of time and intervals in the formats of ISO 8601.
module Data.Time.Format.ISO8601
  ( Format, formatShowM, formatShow, formatReadP, formatParseM, ISO8601 (..), iso8601Show, iso8601ParseM
  , FormatExtension (..), formatReadPExtension, parseFormatExtension
  , calendarFormat, yearMonthFormat, yearFormat, centuryFormat, ordinalDateFormat, weekDateFormat, yearWeekFormat
  , expandedCalendarFormat, expandedYearMonthFormat, expandedYearFormat, expandedCenturyFormat
  , expandedOrdinalDateFormat, expandedWeekDateFormat, expandedYearWeekFormat
  , timeOfDayFormat, hourMinuteFormat, hourFormat, withTimeDesignator, withUTCDesignator, timeOffsetFormat
  , timeOfDayAndOffsetFormat, localTimeFormat, zonedTimeFormat, utcTimeFormat, dayAndTimeFormat, timeAndOffsetFormat
  , durationDaysFormat, durationTimeFormat, alternativeDurationDaysFormat, alternativeDurationTimeFormat
  , intervalFormat, recurringIntervalFormat
  ) where

import Control.Monad (guard)
import Data.Fixed (Pico)
import Data.Time.Internal.Clock
import Data.Time.Internal.Day
import Data.Time.Internal.Reversible
import Text.ParserCombinators.ReadP (ReadP, (+++))

class ISO8601 t where
  iso8601Format :: Format t

instance ISO8601 Day where iso8601Format = calendarFormat ExtendedFormat
instance ISO8601 TimeOfDay where iso8601Format = timeOfDayFormat ExtendedFormat
instance ISO8601 TimeZone where iso8601Format = timeOffsetFormat ExtendedFormat
instance ISO8601 LocalTime where iso8601Format = localTimeFormat iso8601Format iso8601Format
instance ISO8601 ZonedTime where iso8601Format = zonedTimeFormat iso8601Format iso8601Format ExtendedFormat
instance ISO8601 UTCTime where iso8601Format = utcTimeFormat iso8601Format iso8601Format
instance ISO8601 CalendarDiffDays where iso8601Format = durationDaysFormat
instance ISO8601 CalendarDiffTime where iso8601Format = durationTimeFormat

iso8601Show :: ISO8601 t => t -> String
iso8601Show = formatShow iso8601Format

iso8601ParseM :: (MonadFail m, ISO8601 t) => String -> m t
iso8601ParseM = formatParseM iso8601Format

-- | The extended formats have separators.
data FormatExtension = ExtendedFormat | BasicFormat

formatReadPExtension :: (FormatExtension -> Format t) -> ReadP t
formatReadPExtension format = formatReadP (format ExtendedFormat) +++ formatReadP (format BasicFormat)

parseFormatExtension :: MonadFail m => (FormatExtension -> Format t) -> String -> m t
parseFormatExtension = parseWith . formatReadPExtension

separated :: FormatExtension -> String -> Format t -> Format t
separated ExtendedFormat = after
separated BasicFormat = const id

-- Dates

yearFormat, centuryFormat :: Format Integer
yearFormat = signedBy "" (unsigned 4)
centuryFormat = signedBy "" (unsigned 2)

expandedYearFormat, expandedCenturyFormat :: Int -> Format Integer
expandedYearFormat = signedBy "+" . unsigned
expandedCenturyFormat = expandedYearFormat

yearMonthFormat :: Format (Integer, Int)
yearMonthFormat = yearFormat `andThen` after "-" (unsigned 2)

expandedYearMonthFormat :: Int -> Format (Integer, Int)
expandedYearMonthFormat size = expandedYearFormat size `andThen` after "-" (unsigned 2)

calendarFormat, ordinalDateFormat, weekDateFormat :: FormatExtension -> Format Day
calendarFormat = calendarWith yearFormat
ordinalDateFormat = ordinalWith yearFormat
weekDateFormat = weekDateWith yearFormat

expandedCalendarFormat, expandedOrdinalDateFormat, expandedWeekDateFormat :: Int -> FormatExtension -> Format Day
expandedCalendarFormat = calendarWith . expandedYearFormat
expandedOrdinalDateFormat = ordinalWith . expandedYearFormat
expandedWeekDateFormat = weekDateWith . expandedYearFormat

yearWeekFormat :: FormatExtension -> Format (Integer, Int)
yearWeekFormat = yearWeekWith yearFormat

expandedYearWeekFormat :: Int -> FormatExtension -> Format (Integer, Int)
expandedYearWeekFormat = yearWeekWith . expandedYearFormat

calendarWith, ordinalWith, weekDateWith :: Format Integer -> FormatExtension -> Format Day
calendarWith year extension = inThree fromGregorianValid toGregorian ((year `andThen` part) `andThen` part)
  where part = separated extension "-" (unsigned 2)
ordinalWith year extension =
  partially (uncurry fromOrdinalDateValid) (Just . toOrdinalDate) (year `andThen` separated extension "-" (unsigned 3))
weekDateWith year extension =
  inThree fromWeekDateValid toWeekDate (yearWeekWith year extension `andThen` separated extension "-" (unsigned 1))

yearWeekWith :: Format Integer -> FormatExtension -> Format (Integer, Int)
yearWeekWith year extension = year `andThen` separated extension "-" (after "W" (unsigned 2))

inThree :: (a -> b -> c -> Maybe t) -> (t -> (a, b, c)) -> Format ((a, b), c) -> Format t
inThree assemble partsOf = partially (uncurry (uncurry assemble)) (Just . (\(a, b, c) -> ((a, b), c)) . partsOf)

-- Times

timeOfDayFormat, hourMinuteFormat :: FormatExtension -> Format TimeOfDay
timeOfDayFormat extension = inThree assemble (\(TimeOfDay hour minute seconds) -> (hour, minute, seconds)) $
  (unsigned 2 `andThen` separated extension ":" (unsigned 2)) `andThen` separated extension ":" (decimal 2)
  where
    assemble 24 0 0 = Just (TimeOfDay 24 0 0)
    assemble hour minute seconds = makeTimeOfDayValid hour minute seconds
hourMinuteFormat extension = partially
  (\(hour, minutes) -> withinDay (3600 * fromInteger hour + 60 * minutes))
  (\time -> Just (toInteger (todHour time), fromIntegral (todMin time) + todSec time / 60))
  (unsigned 2 `andThen` separated extension ":" (decimal 2))

hourFormat :: Format TimeOfDay
hourFormat = partially (withinDay . (* 3600)) (Just . (/ 3600) . realToFrac . timeOfDayToTime) (decimal 2)

withinDay :: Pico -> Maybe TimeOfDay
withinDay seconds = timeToTimeOfDay (DiffTime seconds) <$ guard (seconds < 86400)

withTimeDesignator, withUTCDesignator :: Format t -> Format t
withTimeDesignator = after "T"
withUTCDesignator = enclosed "" "Z"

timeOffsetFormat :: FormatExtension -> Format TimeZone
timeOffsetFormat extension = converted minutesToTimeZone timeZoneMinutes $ signedBy "+" $
  converted (\(hours, minutes) -> 60 * hours + minutes) (`divMod` 60) $
    unsigned 2 `andThen` separated extension ":" (unsigned 2)

timeOfDayAndOffsetFormat :: FormatExtension -> Format (TimeOfDay, TimeZone)
timeOfDayAndOffsetFormat extension = timeAndOffsetFormat (timeOfDayFormat extension) extension

timeAndOffsetFormat :: Format t -> FormatExtension -> Format (t, TimeZone)
timeAndOffsetFormat time extension = time `andThen` timeOffsetFormat extension

dayAndTimeFormat :: Format Day -> Format time -> Format (Day, time)
dayAndTimeFormat day time = day `andThen` withTimeDesignator time

localTimeFormat :: Format Day -> Format TimeOfDay -> Format LocalTime
localTimeFormat day = converted (uncurry LocalTime) (\(LocalTime date time) -> (date, time)) . dayAndTimeFormat day

zonedTimeFormat :: Format Day -> Format TimeOfDay -> FormatExtension -> Format ZonedTime
zonedTimeFormat day time = converted (uncurry ZonedTime) partsOf . timeAndOffsetFormat (localTimeFormat day time)
  where partsOf (ZonedTime local zone) = (local, zone)

utcTimeFormat :: Format Day -> Format TimeOfDay -> Format UTCTime
utcTimeFormat day = converted (localTimeToUTC utc) (utcToLocalTime utc) . withUTCDesignator . localTimeFormat day

-- Lengths of time and intervals

amount :: (Num t, Ord t) => Format t -> String -> Format t
amount number unit = omitting 0 (enclosed "" unit (signedBy "" number))

-- | Days are never written as weeks.
daysFormat :: Format CalendarDiffDays
daysFormat = converted assemble partsOf (whole "Y" `andThen` whole "M" `andThen` whole "W" `andThen` whole "D")
  where
    whole = amount (unsigned 0)
    assemble (years, (months, (weeks, days))) = CalendarDiffDays (12 * years + months) (7 * weeks + days)
    partsOf (CalendarDiffDays months days) = (months `quot` 12, (months `rem` 12, (0, days)))

durationDaysFormat :: Format CalendarDiffDays
durationDaysFormat = after "P" (spelling mempty "0D" daysFormat)

durationTimeFormat :: Format CalendarDiffTime
durationTimeFormat = after "P" $ spelling mempty "0D" $ daysAndTime $
  daysFormat `andThen` omitting midnight (withTimeDesignator clock)
  where
    clock = inThree (\hours minutes -> Just . TimeOfDay hours minutes) (\(TimeOfDay h m s) -> (h, m, s)) $
      (amount (unsigned 0) "H" `andThen` amount (unsigned 0) "M") `andThen` amount (decimal 0) "S"

daysAndTime :: Format (CalendarDiffDays, TimeOfDay) -> Format CalendarDiffTime
daysAndTime = converted assemble partsOf
  where
    assemble (CalendarDiffDays months days, time) = CalendarDiffTime months (daysAndTimeOfDayToTime days time)
    partsOf (CalendarDiffTime months time) = case timeToDaysAndTimeOfDay time of
      (days, rest) -> (CalendarDiffDays months days, rest)

alternativeDurationDaysFormat :: FormatExtension -> Format CalendarDiffDays
alternativeDurationDaysFormat extension =
  after "P" (inThree assemble partsOf ((yearFormat `andThen` upTo 12) `andThen` upTo 30))
  where
    upTo limit = separated extension "-" (only (<= limit) (unsigned 2))
    assemble years months = Just . CalendarDiffDays (12 * years + months)
    partsOf (CalendarDiffDays months days) = (months `quot` 12, months `rem` 12, days)

alternativeDurationTimeFormat :: FormatExtension -> Format CalendarDiffTime
alternativeDurationTimeFormat extension =
  daysAndTime (alternativeDurationDaysFormat extension `andThen` withTimeDesignator (timeOfDayFormat extension))

intervalFormat :: Format a -> Format b -> Format (a, b)
intervalFormat start end = start `andThen` after "/" end

recurringIntervalFormat :: Format a -> Format b -> Format (Int, a, b)
recurringIntervalFormat start end =
  inThree (\count a b -> Just (count, a, b)) id (after "R" (intervalFormat (intervalFormat (unsigned 0) start) end))
