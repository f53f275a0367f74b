-- | Days by their number in the year.
module Data.Time.Calendar.OrdinalDate
  ( Day, Year, toOrdinalDate, fromOrdinalDate, fromOrdinalDateValid, showOrdinalDate, isLeapYear
  , mondayStartWeek, sundayStartWeek
  ) where

import Data.Time.Internal.Day
