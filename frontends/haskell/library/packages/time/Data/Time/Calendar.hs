{-# LANGUAGE PatternSynonyms #-}

-- | Days, and the Gregorian calendar.
module Data.Time.Calendar
  ( Day (..), Year, MonthOfYear, DayOfMonth, addDays, diffDays, toGregorian, fromGregorian, fromGregorianValid
  , showGregorian, gregorianMonthLength, addGregorianMonthsClip, addGregorianMonthsRollOver, addGregorianYearsClip
  , addGregorianYearsRollOver, isLeapYear, DayOfWeek (..), dayOfWeek, dayOfWeekDiff, firstDayOfWeekOnAfter
  , pattern YearMonthDay, CalendarDiffDays (..), calendarDay, calendarWeek, calendarMonth, calendarYear
  , scaleCalendarDiffDays, addGregorianDurationClip, addGregorianDurationRollOver, diffGregorianDurationClip
  , diffGregorianDurationRollOver, weekAllDays, weekFirstDay, weekLastDay
  , DayPeriod (..), periodAllDays, periodLength, periodFromDay, periodToDay, periodToDayValid
  , pattern January, pattern February, pattern March, pattern April, pattern May, pattern June, pattern July
  , pattern August, pattern September, pattern October, pattern November, pattern December
  ) where

import Data.Time.Internal.Day
import Data.Time.Internal.Period
