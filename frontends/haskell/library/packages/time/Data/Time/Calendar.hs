{-# LANGUAGE PatternSynonyms #-}

-- | Days, and the Gregorian calendar.
module Data.Time.Calendar
  ( Day (..), Year, MonthOfYear, DayOfMonth, addDays, diffDays, toGregorian, fromGregorian, fromGregorianValid
  , showGregorian, gregorianMonthLength, addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip
  , addGregorianYearsRollOver, isLeapYear, DayOfWeek (..), dayOfWeek, dayOfWeekDiff, firstDayOfWeekOnAfter
  , pattern YearMonthDay, CalendarDiffDays (..), calendarDay, calendarWeek, calendarMonth, calendarYear
  , scaleCalendarDiffDays, addGregorianDurationClip, addGregorianDurationRollOver, diffGregorianDurationClip
  , diffGregorianDurationRollOver
  ) where

import Data.Time.Internal.Day
