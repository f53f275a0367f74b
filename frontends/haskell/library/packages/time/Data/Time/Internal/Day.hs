{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Days, and their dates in calendars that are extended back before they began.
module Data.Time.Internal.Day where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Char (isDigit)
import Data.Data (Data)
import Data.Ix (Ix)
import GHC.Generics (Generic)

newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer}
  deriving (Eq, Ord, Enum, Ix, NFData, Data, Generic)

type Year = Integer
type MonthOfYear = Int
type DayOfMonth = Int
type DayOfYear = Int
type WeekOfYear = Int

instance Show Day where
  show = showGregorian

instance Read Day where
  readsPrec _ = readParen False $ \text ->
    [ (day, end)
    | (year, '-' : m1 : m2 : '-' : d1 : d2 : end) <- reads text, all isDigit [m1, m2, d1, d2]
    , Just day <- [fromGregorianValid year (read [m1, m2]) (read [d1, d2])] ]

data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
  deriving (Eq, Ord, Show, Read, Ix, Data, Generic)

instance NFData DayOfWeek where rnf = rwhnf

-- | Counts from 1 for Monday, and goes round.
instance Enum DayOfWeek where
  fromEnum day = 1 + length (takeWhile (/= day) week)
  toEnum number = week !! ((number - 1) `mod` 7)
  enumFromTo from = enumFromThenTo from (succ from)
  enumFromThenTo from next to =
    from : if from == to then [] else enumFromThenTo next (toEnum (2 * fromEnum next - fromEnum from)) to

week :: [DayOfWeek]
week = [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

dayOfWeek :: Day -> DayOfWeek
dayOfWeek (ModifiedJulianDay day) = toEnum (fromInteger ((day + 3) `mod` 7))

addDays :: Integer -> Day -> Day
addDays count (ModifiedJulianDay day) = ModifiedJulianDay (day + count)

diffDays :: Day -> Day -> Integer
diffDays (ModifiedJulianDay later) (ModifiedJulianDay earlier) = later - earlier

isLeapYear :: Year -> Bool
isLeapYear year = year `mod` 4 == 0 && (year `mod` 100 /= 0 || year `mod` 400 == 0)

clip :: Ord a => a -> a -> a -> a
clip low high = max low . min high

-- | These take whether it is a leap year.
monthLength, daysBeforeMonth :: Bool -> MonthOfYear -> Int
monthLength isLeap month = daysBeforeMonth isLeap (clip 1 12 month + 1) - daysBeforeMonth isLeap (clip 1 12 month)
daysBeforeMonth isLeap month = (367 * month - 362) `quot` 12 - if month <= 2 then 0 else 2 - fromEnum isLeap

monthAndDayToDayOfYear :: Bool -> MonthOfYear -> DayOfMonth -> DayOfYear
monthAndDayToDayOfYear isLeap month day =
  daysBeforeMonth isLeap (clip 1 12 month) + clip 1 (monthLength isLeap month) day

dayOfYearToMonthAndDay :: Bool -> DayOfYear -> (MonthOfYear, DayOfMonth)
dayOfYearToMonthAndDay isLeap unclipped = (month, number - daysBeforeMonth isLeap month)
  where
    number = clip 1 (365 + fromEnum isLeap) unclipped
    month = until (\candidate -> daysBeforeMonth isLeap candidate < number) pred (min 12 (number `quot` 29 + 1))

-- | Which years leap, the day before each starts, and how many days 400 of them have.
data Calendar = Calendar {leaps :: Year -> Bool, eveOf :: Year -> Integer, eraLength :: Integer}

gregorian :: Calendar
gregorian = Calendar isLeapYear (eve . pred) 146097
  where eve past = 365 * past + past `div` 4 - past `div` 100 + past `div` 400 - 678576

fromOrdinalIn :: Calendar -> Year -> DayOfYear -> Day
fromOrdinalIn calendar year number =
  ModifiedJulianDay (eveOf calendar year + toInteger (clip 1 (365 + fromEnum (leaps calendar year)) number))

toOrdinalIn :: Calendar -> Day -> (Year, DayOfYear)
toOrdinalIn calendar (ModifiedJulianDay day) = (year, fromInteger (day - eveOf calendar year))
  where year = until ((< day) . eveOf calendar) pred ((day - eveOf calendar 1) * 400 `div` eraLength calendar + 2)

fromDateIn :: Calendar -> Year -> MonthOfYear -> DayOfMonth -> Day
fromDateIn calendar year month = fromOrdinalIn calendar year . monthAndDayToDayOfYear (leaps calendar year) month

toDateIn :: Calendar -> Day -> (Year, MonthOfYear, DayOfMonth)
toDateIn calendar date = case toOrdinalIn calendar date of
  (year, number) -> case dayOfYearToMonthAndDay (leaps calendar year) number of (month, day) -> (year, month, day)

gregorianMonthLength :: Year -> MonthOfYear -> DayOfMonth
gregorianMonthLength = monthLength . isLeapYear

fromOrdinalDate :: Year -> DayOfYear -> Day
fromOrdinalDate = fromOrdinalIn gregorian

toOrdinalDate :: Day -> (Year, DayOfYear)
toOrdinalDate = toOrdinalIn gregorian

fromGregorian :: Year -> MonthOfYear -> DayOfMonth -> Day
fromGregorian = fromDateIn gregorian

fromGregorianValid :: Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromGregorianValid year month day = provided toGregorian (year, month, day) (fromGregorian year month day)

-- | The value, if it has the parts that it was made from.
provided :: Eq parts => (a -> parts) -> parts -> a -> Maybe a
provided partsOf parts value = if partsOf value == parts then Just value else Nothing

toGregorian :: Day -> (Year, MonthOfYear, DayOfMonth)
toGregorian = toDateIn gregorian

-- | The year, week and day of the week of ISO 8601. A week belongs to the year of its Thursday.
toWeekDate :: Day -> (Year, Int, Int)
toWeekDate day = (year, (number + 6) `div` 7, weekday)
  where
    weekday = fromEnum (dayOfWeek day)
    (year, number) = toOrdinalDate (addDays (toInteger (4 - weekday)) day)

fromWeekDate :: Year -> Int -> Int -> Day
fromWeekDate year number weekday =
  addDays (toInteger (7 * (clip 1 weeks number - 1) + clip 1 7 weekday - fromEnum (dayOfWeek fourth))) fourth
  where
    fourth = fromOrdinalDate year 4
    (_, weeks, _) = toWeekDate (fromGregorian year 12 28)

paddedWith :: Char -> Int -> Integer -> String
paddedWith fill width number = ['-' | number < 0] ++ replicate (width - length digits) fill ++ digits
  where digits = show (abs number)

twoDigits :: Int -> String
twoDigits = paddedWith '0' 2 . toInteger

showGregorian :: Day -> String
showGregorian = showDate . toGregorian

showDate :: (Year, MonthOfYear, DayOfMonth) -> String
showDate (year, month, day) = paddedWith '0' 4 year ++ '-' : twoDigits month ++ '-' : twoDigits day

showOrdinal :: (Year, DayOfYear) -> String
showOrdinal (year, number) = paddedWith '0' 4 year ++ '-' : paddedWith '0' 3 (toInteger number)

addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver
  :: Integer -> Day -> Day
addGregorianMonthsClip = addMonthsIn gregorian Clip
addGregorianMonthsRollOver = addMonthsIn gregorian RollOver
addGregorianYearsClip = addGregorianMonthsClip . (* 12)
addGregorianYearsRollOver = addGregorianMonthsRollOver . (* 12)

-- | What becomes of a day that lies past the end of its month.
data Excess = Clip | RollOver

addMonthsIn :: Calendar -> Excess -> Integer -> Day -> Day
addMonthsIn calendar excess count date = case excess of
  Clip -> inMonth day
  RollOver -> addDays (toInteger day - 1) (inMonth 1)
  where
    (year, month, day) = toDateIn calendar date
    (years, months) = (toInteger month - 1 + count) `divMod` 12
    inMonth = fromDateIn calendar (year + years) (fromInteger months + 1)

pattern YearMonthDay :: Year -> MonthOfYear -> DayOfMonth -> Day
pattern YearMonthDay year month day <- (toGregorian -> (year, month, day))
  where YearMonthDay year month day = fromGregorian year month day
{-# COMPLETE YearMonthDay #-}

fromOrdinalDateValid :: Year -> Int -> Maybe Day
fromOrdinalDateValid year number = provided toOrdinalDate (year, number) (fromOrdinalDate year number)

fromWeekDateValid :: Year -> Int -> Int -> Maybe Day
fromWeekDateValid year number weekday = provided toWeekDate (year, number, weekday) (fromWeekDate year number weekday)

showOrdinalDate, showWeekDate :: Day -> String
showOrdinalDate = showOrdinal . toOrdinalDate
showWeekDate day =
  paddedWith '0' 4 year ++ "-W" ++ twoDigits number ++ '-' : show weekday
  where (year, number, weekday) = toWeekDate day

-- | The week, where the year's first Monday or Sunday starts week 1, and the day of the week.
mondayStartWeek, sundayStartWeek :: Day -> (Int, Int)
mondayStartWeek day = ((snd (toOrdinalDate day) + 7 - weekday) `div` 7, weekday)
  where weekday = fromEnum (dayOfWeek day)
sundayStartWeek day = ((snd (toOrdinalDate day) + 6 - weekday) `div` 7, weekday)
  where weekday = fromEnum (dayOfWeek day) `mod` 7

fromMondayStartWeek, fromSundayStartWeek :: Year -> WeekOfYear -> Int -> Day
fromMondayStartWeek year number weekday = dayInWeeksFrom Monday year number (weekday - 1)
fromSundayStartWeek = dayInWeeksFrom Sunday

dayInWeeksFrom :: DayOfWeek -> Year -> WeekOfYear -> Int -> Day
dayInWeeksFrom start year number offset =
  addDays (7 * toInteger (number - 1) + toInteger offset) (firstDayOfWeekOnAfter start (fromOrdinalDate year 1))

fromMondayStartWeekValid, fromSundayStartWeekValid :: Year -> WeekOfYear -> Int -> Maybe Day
fromMondayStartWeekValid = validWeek fromMondayStartWeek mondayStartWeek
fromSundayStartWeekValid = validWeek fromSundayStartWeek sundayStartWeek

validWeek :: (Year -> Int -> Int -> Day) -> (Day -> (Int, Int)) -> Year -> Int -> Int -> Maybe Day
validWeek assemble weekOf year number weekday =
  provided (\day -> (fst (toOrdinalDate day), weekOf day)) (year, (number, weekday)) (assemble year number weekday)

weekFirstDay, weekLastDay :: DayOfWeek -> Day -> Day
weekFirstDay start = firstDayOfWeekOnAfter start . addDays (-6)
weekLastDay start = addDays 6 . weekFirstDay start

weekAllDays :: DayOfWeek -> Day -> [Day]
weekAllDays start day = [weekFirstDay start day .. weekLastDay start day]

dayOfWeekDiff :: DayOfWeek -> DayOfWeek -> Int
dayOfWeekDiff later earlier = (fromEnum later - fromEnum earlier) `mod` 7

firstDayOfWeekOnAfter :: DayOfWeek -> Day -> Day
firstDayOfWeekOnAfter wanted day = addDays (toInteger (dayOfWeekDiff wanted (dayOfWeek day))) day

data CalendarDiffDays = CalendarDiffDays {cdMonths, cdDays :: Integer}
  deriving (Eq, Data, Generic)

instance NFData CalendarDiffDays

instance Show CalendarDiffDays where
  show (CalendarDiffDays months days) = 'P' : show months ++ 'M' : show days ++ "D"

instance Semigroup CalendarDiffDays where
  a <> b = CalendarDiffDays (cdMonths a + cdMonths b) (cdDays a + cdDays b)

instance Monoid CalendarDiffDays where
  mempty = CalendarDiffDays 0 0

calendarDay, calendarWeek, calendarMonth, calendarYear :: CalendarDiffDays
calendarDay = CalendarDiffDays 0 1
calendarWeek = CalendarDiffDays 0 7
calendarMonth = CalendarDiffDays 1 0
calendarYear = CalendarDiffDays 12 0

scaleCalendarDiffDays :: Integer -> CalendarDiffDays -> CalendarDiffDays
scaleCalendarDiffDays factor (CalendarDiffDays months days) = CalendarDiffDays (factor * months) (factor * days)

addGregorianDurationClip, addGregorianDurationRollOver :: CalendarDiffDays -> Day -> Day
addGregorianDurationClip (CalendarDiffDays months days) = addDays days . addGregorianMonthsClip months
addGregorianDurationRollOver (CalendarDiffDays months days) = addDays days . addGregorianMonthsRollOver months

diffGregorianDurationClip, diffGregorianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffGregorianDurationClip = durationIn gregorian Clip
diffGregorianDurationRollOver = durationIn gregorian RollOver

-- | As many whole months as lie between the days, and then days.
durationIn :: Calendar -> Excess -> Day -> Day -> CalendarDiffDays
durationIn calendar excess to from = CalendarDiffDays months (diffDays to (addMonths months from))
  where
    addMonths = addMonthsIn calendar excess
    (toYear, toMonth, toDay) = toDateIn calendar to
    (fromYear, fromMonth, fromDay) = toDateIn calendar from
    spanned = 12 * (toYear - fromYear) + toInteger (toMonth - fromMonth)
    months
      | to >= from = until ((<= to) . (`addMonths` from)) pred (if toDay < fromDay then spanned - 1 else spanned)
      | otherwise = if toDay > fromDay then spanned + 1 else spanned
