{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Days of the proleptic Gregorian calendar.
module Data.Time.Internal.Day where

import Control.DeepSeq (NFData)
import Data.Char (isDigit)
import Data.Ix (Ix)

newtype Day = ModifiedJulianDay {toModifiedJulianDay :: Integer}
  deriving (Eq, Ord, Enum, Ix, NFData)

type Year = Integer
type MonthOfYear = Int
type DayOfMonth = Int

instance Show Day where
  show = showGregorian

instance Read Day where
  readsPrec _ = readParen False $ \text ->
    [ (day, end)
    | (year, '-' : m1 : m2 : '-' : d1 : d2 : end) <- reads text, all isDigit [m1, m2, d1, d2]
    , Just day <- [fromGregorianValid year (read [m1, m2]) (read [d1, d2])] ]

data DayOfWeek = Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
  deriving (Eq, Ord, Show, Read)

-- | Counts from 1 for Monday, and goes round.
instance Enum DayOfWeek where
  fromEnum day = 1 + length (takeWhile (/= day) week)
  toEnum number = week !! ((number - 1) `mod` 7)
  enumFromTo from to = from : if from == to then [] else enumFromTo (succ from) to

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

monthLengths :: Year -> [Int]
monthLengths year = [31, if isLeapYear year then 29 else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

clip :: Ord a => a -> a -> a -> a
clip low high = max low . min high

gregorianMonthLength :: Year -> MonthOfYear -> DayOfMonth
gregorianMonthLength year month = monthLengths year !! (clip 1 12 month - 1)

fromOrdinalDate :: Year -> Int -> Day
fromOrdinalDate year number =
  ModifiedJulianDay (toInteger (clip 1 (sum (monthLengths year)) number) + daysBefore - 678576)
  where daysBefore = 365 * (year - 1) + (year - 1) `div` 4 - (year - 1) `div` 100 + (year - 1) `div` 400

toOrdinalDate :: Day -> (Year, Int)
toOrdinalDate day = (year, fromInteger (diffDays day (fromOrdinalDate year 1)) + 1)
  where
    latest = (toModifiedJulianDay day + 678576) * 400 `div` 146097 + 2
    year = until (\candidate -> fromOrdinalDate candidate 1 <= day) pred latest

fromGregorian :: Year -> MonthOfYear -> DayOfMonth -> Day
fromGregorian year month day =
  fromOrdinalDate year
    (sum (take (clip 1 12 month - 1) (monthLengths year)) + clip 1 (gregorianMonthLength year month) day)

fromGregorianValid :: Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromGregorianValid year month day = provided toGregorian (year, month, day) (fromGregorian year month day)

-- | The day, if it has the parts that it was made from.
provided :: Eq parts => (Day -> parts) -> parts -> Day -> Maybe Day
provided partsOf parts day = if partsOf day == parts then Just day else Nothing

toGregorian :: Day -> (Year, MonthOfYear, DayOfMonth)
toGregorian day = (year, length starts, number - last starts)
  where
    (year, number) = toOrdinalDate day
    starts = takeWhile (< number) (scanl (+) 0 (monthLengths year))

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
showGregorian date =
  let (year, month, day) = toGregorian date in paddedWith '0' 4 year ++ '-' : twoDigits month ++ '-' : twoDigits day

addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip, addGregorianYearsRollOver
  :: Integer -> Day -> Day
addGregorianMonthsClip = addMonthsWith fromGregorian
addGregorianMonthsRollOver = addMonthsWith (\year month day -> addDays (toInteger day - 1) (fromGregorian year month 1))
addGregorianYearsClip = addGregorianMonthsClip . (* 12)
addGregorianYearsRollOver = addGregorianMonthsRollOver . (* 12)

addMonthsWith :: (Year -> MonthOfYear -> DayOfMonth -> Day) -> Integer -> Day -> Day
addMonthsWith assemble count date = assemble (year + years) (fromInteger months + 1) day
  where
    (year, month, day) = toGregorian date
    (years, months) = (toInteger month - 1 + count) `divMod` 12

pattern YearMonthDay :: Year -> MonthOfYear -> DayOfMonth -> Day
pattern YearMonthDay year month day <- (toGregorian -> (year, month, day))
  where YearMonthDay year month day = fromGregorian year month day
{-# COMPLETE YearMonthDay #-}

fromOrdinalDateValid :: Year -> Int -> Maybe Day
fromOrdinalDateValid year number = provided toOrdinalDate (year, number) (fromOrdinalDate year number)

fromWeekDateValid :: Year -> Int -> Int -> Maybe Day
fromWeekDateValid year number weekday = provided toWeekDate (year, number, weekday) (fromWeekDate year number weekday)

showOrdinalDate, showWeekDate :: Day -> String
showOrdinalDate day =
  let (year, number) = toOrdinalDate day in paddedWith '0' 4 year ++ '-' : paddedWith '0' 3 (toInteger number)
showWeekDate day =
  paddedWith '0' 4 year ++ "-W" ++ twoDigits number ++ '-' : show weekday
  where (year, number, weekday) = toWeekDate day

-- | The week, where the year's first Monday or Sunday starts week 1, and the day of the week.
mondayStartWeek, sundayStartWeek :: Day -> (Int, Int)
mondayStartWeek day = ((snd (toOrdinalDate day) + 7 - weekday) `div` 7, weekday)
  where weekday = fromEnum (dayOfWeek day)
sundayStartWeek day = ((snd (toOrdinalDate day) + 6 - weekday) `div` 7, weekday)
  where weekday = fromEnum (dayOfWeek day) `mod` 7

dayOfWeekDiff :: DayOfWeek -> DayOfWeek -> Int
dayOfWeekDiff later earlier = (fromEnum later - fromEnum earlier) `mod` 7

firstDayOfWeekOnAfter :: DayOfWeek -> Day -> Day
firstDayOfWeekOnAfter wanted day = addDays (toInteger (dayOfWeekDiff wanted (dayOfWeek day))) day

data CalendarDiffDays = CalendarDiffDays {cdMonths, cdDays :: Integer}
  deriving (Eq)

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
diffGregorianDurationClip = durationWith addGregorianMonthsClip
diffGregorianDurationRollOver = durationWith addGregorianMonthsRollOver

-- | As many whole months as lie between the days, and then days.
durationWith :: (Integer -> Day -> Day) -> Day -> Day -> CalendarDiffDays
durationWith addMonths to from = CalendarDiffDays months (diffDays to (addMonths months from))
  where
    (toYear, toMonth, toDay) = toGregorian to
    (fromYear, fromMonth, fromDay) = toGregorian from
    spanned = 12 * (toYear - fromYear) + toInteger (toMonth - fromMonth)
    months
      | to >= from = until ((<= to) . (`addMonths` from)) pred (if toDay < fromDay then spanned - 1 else spanned)
      | otherwise = if toDay > fromDay then spanned + 1 else spanned
