-- | Clock times and calendar times, as Haskell 98 has them.
module System.Time
  ( ClockTime (..), getClockTime, TimeDiff (..), noTimeDiff, diffClockTimes, addToClockTime, normalizeTimeDiff
  , timeDiffToString, formatTimeDiff, CalendarTime (..), Month (..), Day (..), toCalendarTime, toUTCTime, toClockTime
  , calendarTimeToString, formatCalendarTime
  ) where

import Data.Ix (Ix)
import Data.List (intercalate)
import qualified Data.Time.Calendar as Modern
import Data.Time.Calendar.OrdinalDate (toOrdinalDate)
import Data.Time.Calendar.WeekDate (toWeekDate)
import Data.Time.Clock.POSIX (posixSecondsToUTCTime)
import Data.Time.LocalTime (TimeZone (..), getTimeZone, utc)
import Hsc.Clock
import System.IO.Unsafe (unsafePerformIO)
import System.Locale

-- | Seconds since 1970 began in UTC, and further picoseconds.
data ClockTime = TOD Integer Integer
  deriving (Eq, Ord)

instance Show ClockTime where
  show = calendarTimeToString . unsafePerformIO . toCalendarTime

data Month
  = January | February | March | April | May | June | July | August | September | October | November | December
  deriving (Eq, Ord, Enum, Bounded, Ix, Read, Show)

data Day = Sunday | Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
  deriving (Eq, Ord, Enum, Bounded, Ix, Read, Show)

-- | Days of the year count from 0, and the zone is in seconds east of UTC.
data CalendarTime = CalendarTime
  { ctYear :: Int, ctMonth :: Month, ctDay, ctHour, ctMin, ctSec :: Int, ctPicosec :: Integer
  , ctWDay :: Day, ctYDay :: Int, ctTZName :: String, ctTZ :: Int, ctIsDST :: Bool
  }
  deriving (Eq, Ord, Read, Show)

data TimeDiff = TimeDiff {tdYear, tdMonth, tdDay, tdHour, tdMin, tdSec :: Int, tdPicosec :: Integer}
  deriving (Eq, Ord, Read, Show)

picosecondsPerSecond, secondsPerDay :: Integer
picosecondsPerSecond = 1000000000000
secondsPerDay = 86400

epoch :: Modern.Day
epoch = Modern.fromGregorian 1970 1 1

fromPicoseconds :: Integer -> ClockTime
fromPicoseconds = uncurry TOD . (`divMod` picosecondsPerSecond)

inSeconds :: Int -> Int -> Int -> Int -> Integer
inSeconds days hours minutes seconds =
  ((toInteger days * 24 + toInteger hours) * 60 + toInteger minutes) * 60 + toInteger seconds

getClockTime :: IO ClockTime
getClockTime = fromPicoseconds . (* 1000000) . toInteger . (`div` 1000) <$> readClock CalendarClock

noTimeDiff :: TimeDiff
noTimeDiff = TimeDiff 0 0 0 0 0 0 0

diffClockTimes :: ClockTime -> ClockTime -> TimeDiff
diffClockTimes (TOD s p) (TOD s' p') = noTimeDiff {tdSec = fromInteger (s - s'), tdPicosec = p - p'}

-- | Years and months are those of the calendar in UTC, and are added last.
addToClockTime :: TimeDiff -> ClockTime -> ClockTime
addToClockTime (TimeDiff years monthCount days hours minutes seconds picoseconds) (TOD s p) =
  toClockTime moved {ctYear = ctYear moved + years + carry, ctMonth = toEnum month}
  where
    moved = toUTCTime . fromPicoseconds $
      (s + inSeconds days hours minutes seconds) * picosecondsPerSecond + p + picoseconds
    (carry, month) = (fromEnum (ctMonth moved) + monthCount) `divMod` 12

-- | Carries into the larger units, taking a month for 30 days and a year for 365.
normalizeTimeDiff :: TimeDiff -> TimeDiff
normalizeTimeDiff (TimeDiff years monthCount days hours minutes seconds picoseconds) =
  TimeDiff (fromInteger y) (fromInteger mo) (fromInteger d) (fromInteger h) (fromInteger mi) (fromInteger s) p
  where
    total = inSeconds (years * 365 + monthCount * 30 + days) hours minutes seconds * picosecondsPerSecond + picoseconds
    (allSeconds, p) = total `quotRem` picosecondsPerSecond
    (allMinutes, s) = allSeconds `quotRem` 60
    (allHours, mi) = allMinutes `quotRem` 60
    (allDays, h) = allHours `quotRem` 24
    (y, daysOfYear) = allDays `quotRem` 365
    (mo, d) = daysOfYear `quotRem` 30

toCalendarTime :: ClockTime -> IO CalendarTime
toCalendarTime time@(TOD s _) = (`inZone` time) <$> getTimeZone (posixSecondsToUTCTime (fromInteger s))

toUTCTime :: ClockTime -> CalendarTime
toUTCTime = inZone utc

inZone :: TimeZone -> ClockTime -> CalendarTime
inZone (TimeZone minutes isSummer name) (TOD s p) = CalendarTime
  { ctYear = fromInteger year, ctMonth = toEnum (month - 1), ctDay = dayOfMonth
  , ctHour = second `div` 3600, ctMin = second `div` 60 `mod` 60, ctSec = second `mod` 60, ctPicosec = p
  , ctWDay = toEnum (fromInteger ((days + 4) `mod` 7)), ctYDay = snd (toOrdinalDate date) - 1
  , ctTZName = name, ctTZ = minutes * 60, ctIsDST = isSummer
  }
  where
    (days, second) = fromInteger <$> (s + toInteger minutes * 60) `divMod` secondsPerDay
    date = Modern.addDays days epoch
    (year, month, dayOfMonth) = Modern.toGregorian date

-- | A day past the end of its month runs on into the next.
dateOf :: CalendarTime -> Modern.Day
dateOf time = Modern.addDays (toInteger (ctDay time - 1)) $
  Modern.fromGregorian (toInteger (ctYear time)) (fromEnum (ctMonth time) + 1) 1

toClockTime :: CalendarTime -> ClockTime
toClockTime time
  | ctPicosec time < 0 || ctPicosec time >= picosecondsPerSecond = invalid "picoseconds out of range"
  | ctTZ time < -43200 || ctTZ time > 50400 = invalid "timezone offset out of range"
  | otherwise =
      TOD (days * secondsPerDay + inSeconds 0 (ctHour time) (ctMin time) (ctSec time - ctTZ time)) (ctPicosec time)
  where
    days = Modern.diffDays (dateOf time) epoch
    invalid = errorWithoutStackTrace . ("Time.toClockTime: " ++)

calendarTimeToString :: CalendarTime -> String
calendarTimeToString = formatCalendarTime defaultTimeLocale "%c"

-- | Replaces each @%@ and the letter after it. The flags @-@ and @_@ between them are skipped.
expand :: (Char -> String) -> String -> String
expand field format = case format of
  '%' : flag : rest@(_ : _) | flag `elem` "-_" -> expand field ('%' : rest)
  '%' : letter : rest -> field letter ++ expand field rest
  c : rest -> c : expand field rest
  [] -> []

padded :: Char -> Int -> Int -> String
padded filler width number = replicate (width - length (show number)) filler ++ show number

-- | The fields that times and differences write alike, from a year, a month, a day and the time of day.
commonField :: (String -> String) -> TimeLocale -> (Int, Int, Int) -> (Int, Int, Int) -> Char -> String
commonField format locale (year, month, day) (hour, minute, second) letter = case letter of
  'C' -> two (year `quot` 100)
  'y' -> two (year `rem` 100)
  'Y' -> show year
  'm' -> two month
  'd' -> two day
  'e' -> padded ' ' 2 day
  'H' -> two hour
  'k' -> padded ' ' 2 hour
  'I' -> two hour12
  'l' -> padded ' ' 2 hour12
  'M' -> two minute
  'S' -> two second
  'p' -> (if hour < 12 then fst else snd) (amPm locale)
  'D' -> format "%m/%d/%y"
  'R' -> format "%H:%M"
  'T' -> format "%H:%M:%S"
  'r' -> format (time12Fmt locale)
  'x' -> format (dateFmt locale)
  'X' -> format (timeFmt locale)
  'n' -> "\n"
  't' -> "\t"
  _ -> [letter]
  where
    two = padded '0' 2
    hour12 = (hour + 11) `mod` 12 + 1

formatCalendarTime :: TimeLocale -> String -> CalendarTime -> String
formatCalendarTime locale whole time = format whole
  where
    format = expand field
    (weekday, month) = (fromEnum (ctWDay time), fromEnum (ctMonth time))
    field letter = case letter of
      'A' -> fst (wDays locale !! weekday)
      'a' -> snd (wDays locale !! weekday)
      'B' -> fst (months locale !! month)
      _ | letter `elem` "bh" -> snd (months locale !! month)
      'c' -> format (dateTimeFmt locale)
      'j' -> padded '0' 3 (ctYDay time + 1)
      's' | TOD seconds _ <- toClockTime time -> show seconds
      'u' -> show ((weekday + 6) `mod` 7 + 1)
      'w' -> show weekday
      'U' -> padded '0' 2 ((ctYDay time + 7 - weekday) `div` 7)
      'W' -> padded '0' 2 ((ctYDay time + 7 - (weekday + 6) `mod` 7) `div` 7)
      'V' | (_, week, _) <- toWeekDate (dateOf time) -> padded '0' 2 week
      'Z' -> ctTZName time
      _ -> commonField format locale (ctYear time, month + 1, ctDay time) (ctHour time, ctMin time, ctSec time) letter

timeDiffToString :: TimeDiff -> String
timeDiffToString = formatTimeDiff defaultTimeLocale "%c"

formatTimeDiff :: TimeLocale -> String -> TimeDiff -> String
formatTimeDiff locale whole (TimeDiff year month day hour minute second _) = format whole
  where
    format = expand field
    field letter = case letter of
      'B' -> fst (months locale !! month)
      _ | letter `elem` "bh" -> snd (months locale !! month)
      'c' -> intercalate ", "
        [ show count ++ " " ++ (if abs count == 1 then one else several)
        | (count, (one, several)) <- zip [year, month, day, hour, minute, second] (intervals locale), count /= 0 ]
      's' -> padded '0' 2 second
      _ -> commonField format locale (year, month + 1, day) (hour, minute, second) letter
