-- | Days by their number in the year.
module Data.Time.Calendar.OrdinalDate (Day, Year, toOrdinalDate, fromOrdinalDate, isLeapYear) where

import Data.Time.Internal.Day
