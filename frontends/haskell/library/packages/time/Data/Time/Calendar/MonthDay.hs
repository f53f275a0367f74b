-- | Months and their days, given whether it is a leap year.
module Data.Time.Calendar.MonthDay
  ( MonthOfYear, DayOfMonth, DayOfYear, monthAndDayToDayOfYear, monthAndDayToDayOfYearValid, dayOfYearToMonthAndDay
  , monthLength
  ) where

import Data.Time.Internal.Day

monthAndDayToDayOfYearValid :: Bool -> MonthOfYear -> DayOfMonth -> Maybe DayOfYear
monthAndDayToDayOfYearValid isLeap month day =
  provided (dayOfYearToMonthAndDay isLeap) (month, day) (monthAndDayToDayOfYear isLeap month day)
