-- | Days by their number in the year.
module Data.Time.Calendar.OrdinalDate
  ( Day, Year, toOrdinalDate, fromOrdinalDate, fromOrdinalDateValid, showOrdinalDate, isLeapYear
  , DayOfYear, WeekOfYear, mondayStartWeek, sundayStartWeek
  , fromMondayStartWeek, fromMondayStartWeekValid, fromSundayStartWeek, fromSundayStartWeekValid
  ) where

import Data.Time.Internal.Day
