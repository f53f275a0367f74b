-- | The Julian calendar.
module Data.Time.Calendar.Julian
  ( toJulianYearAndDay, fromJulianYearAndDay, fromJulianYearAndDayValid, showJulianYearAndDay, isJulianLeapYear
  , toJulian, fromJulian, fromJulianValid, showJulian, julianMonthLength
  , addJulianMonthsClip, addJulianMonthsRollOver, addJulianYearsClip, addJulianYearsRollOver
  , addJulianDurationClip, addJulianDurationRollOver, diffJulianDurationClip, diffJulianDurationRollOver
  ) where

import Data.Time.Internal.Day

julian :: Calendar
julian = Calendar isJulianLeapYear (\year -> 365 * (year - 1) + (year - 1) `div` 4 - 678578) 146100

isJulianLeapYear :: Year -> Bool
isJulianLeapYear year = year `mod` 4 == 0

toJulianYearAndDay :: Day -> (Year, DayOfYear)
toJulianYearAndDay = toOrdinalIn julian

fromJulianYearAndDay :: Year -> DayOfYear -> Day
fromJulianYearAndDay = fromOrdinalIn julian

fromJulianYearAndDayValid :: Year -> DayOfYear -> Maybe Day
fromJulianYearAndDayValid year number = provided toJulianYearAndDay (year, number) (fromJulianYearAndDay year number)

toJulian :: Day -> (Year, MonthOfYear, DayOfMonth)
toJulian = toDateIn julian

fromJulian :: Year -> MonthOfYear -> DayOfMonth -> Day
fromJulian = fromDateIn julian

fromJulianValid :: Year -> MonthOfYear -> DayOfMonth -> Maybe Day
fromJulianValid year month day = provided toJulian (year, month, day) (fromJulian year month day)

showJulian, showJulianYearAndDay :: Day -> String
showJulian = showDate . toJulian
showJulianYearAndDay = showOrdinal . toJulianYearAndDay

julianMonthLength :: Year -> MonthOfYear -> DayOfMonth
julianMonthLength = monthLength . isJulianLeapYear

addJulianMonthsClip, addJulianMonthsRollOver, addJulianYearsClip, addJulianYearsRollOver :: Integer -> Day -> Day
addJulianMonthsClip = addMonthsIn julian Clip
addJulianMonthsRollOver = addMonthsIn julian RollOver
addJulianYearsClip = addJulianMonthsClip . (* 12)
addJulianYearsRollOver = addJulianMonthsRollOver . (* 12)

addJulianDurationClip, addJulianDurationRollOver :: CalendarDiffDays -> Day -> Day
addJulianDurationClip (CalendarDiffDays months days) = addDays days . addJulianMonthsClip months
addJulianDurationRollOver (CalendarDiffDays months days) = addDays days . addJulianMonthsRollOver months

diffJulianDurationClip, diffJulianDurationRollOver :: Day -> Day -> CalendarDiffDays
diffJulianDurationClip = durationIn julian Clip
diffJulianDurationRollOver = durationIn julian RollOver
