{-# LANGUAGE PatternSynonyms #-}

-- | Months of particular years.
module Data.Time.Calendar.Month
  ( Month (..), addMonths, diffMonths, pattern YearMonth, fromYearMonthValid, pattern MonthDay, fromMonthDayValid
  ) where

import Data.Time.Internal.Day
import Data.Time.Internal.Period

addMonths :: Integer -> Month -> Month
addMonths count (MkMonth month) = MkMonth (month + count)

diffMonths :: Month -> Month -> Integer
diffMonths (MkMonth later) (MkMonth earlier) = later - earlier

fromYearMonthValid :: Year -> MonthOfYear -> Maybe Month
fromYearMonthValid year month = if month == clip 1 12 month then Just (YearMonth year month) else Nothing

fromMonthDayValid :: Month -> DayOfMonth -> Maybe Day
fromMonthDayValid = periodToDayValid
