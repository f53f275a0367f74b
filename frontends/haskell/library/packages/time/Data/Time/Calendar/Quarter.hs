{-# LANGUAGE PatternSynonyms #-}

-- | Quarters of particular years.
module Data.Time.Calendar.Quarter
  ( QuarterOfYear (..), Quarter (..), addQuarters, diffQuarters, pattern YearQuarter, monthOfYearQuarter, monthQuarter
  , dayQuarter
  ) where

import Data.Time.Internal.Day
import Data.Time.Internal.Period

addQuarters :: Integer -> Quarter -> Quarter
addQuarters count (MkQuarter quarter) = MkQuarter (quarter + count)

diffQuarters :: Quarter -> Quarter -> Integer
diffQuarters (MkQuarter later) (MkQuarter earlier) = later - earlier

monthOfYearQuarter :: MonthOfYear -> QuarterOfYear
monthOfYearQuarter month = toEnum ((clip 1 12 month + 2) `div` 3)

dayQuarter :: Day -> Quarter
dayQuarter = dayPeriod
