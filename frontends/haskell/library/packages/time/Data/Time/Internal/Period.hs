{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Months, quarters and years as stretches of days.
module Data.Time.Internal.Period where

import Control.DeepSeq (NFData)
import Data.Data (Data)
import Data.Ix (Ix)
import Data.Time.Internal.Day
import GHC.Generics (Generic)

-- | These count from the start of the year 0.
newtype Month = MkMonth Integer deriving (Eq, Ord, Enum, Ix, NFData, Data, Generic)
newtype Quarter = MkQuarter Integer deriving (Eq, Ord, Enum, Ix, NFData, Data, Generic)

data QuarterOfYear = Q1 | Q2 | Q3 | Q4 deriving (Eq, Ord, Bounded, Ix, Show, Read, Data, Generic)

instance NFData QuarterOfYear

instance Enum QuarterOfYear where
  fromEnum quarter = length (takeWhile (<= quarter) [Q1, Q2, Q3, Q4])
  toEnum number = [Q1, Q2, Q3, Q4] !! ((number - 1) `mod` 4)

instance Show Month where show (YearMonth year month) = paddedWith '0' 4 year ++ '-' : twoDigits month
instance Show Quarter where show (YearQuarter year quarter) = paddedWith '0' 4 year ++ '-' : show quarter

instance Read Month where
  readsPrec _ text = [(YearMonth year month, end) | (year, '-' : rest) <- reads text, (month, end) <- reads rest]

instance Read Quarter where
  readsPrec _ text = [(YearQuarter year part, end) | (year, '-' : rest) <- reads text, (part, end) <- reads rest]

pattern YearMonth :: Year -> MonthOfYear -> Month
pattern YearMonth year month <- MkMonth ((`divMod` 12) -> (year, succ . fromInteger -> month))
  where YearMonth year month = MkMonth (12 * year + toInteger (clip 1 12 month) - 1)
{-# COMPLETE YearMonth #-}

pattern YearQuarter :: Year -> QuarterOfYear -> Quarter
pattern YearQuarter year quarter <- MkQuarter ((`divMod` 4) -> (year, toEnum . succ . fromInteger -> quarter))
  where YearQuarter year quarter = MkQuarter (4 * year + toInteger (fromEnum quarter) - 1)
{-# COMPLETE YearQuarter #-}

pattern MonthDay :: Month -> DayOfMonth -> Day
pattern MonthDay month day <- (periodFromDay -> (month, day))
  where MonthDay (YearMonth year month) day = fromGregorian year month day
{-# COMPLETE MonthDay #-}

pattern January, February, March, April, May, June, July, August, September, October, November, December :: MonthOfYear
pattern January = 1
pattern February = 2
pattern March = 3
pattern April = 4
pattern May = 5
pattern June = 6
pattern July = 7
pattern August = 8
pattern September = 9
pattern October = 10
pattern November = 11
pattern December = 12

class Ord p => DayPeriod p where
  periodFirstDay, periodLastDay :: p -> Day
  dayPeriod :: Day -> p

instance DayPeriod Day where
  periodFirstDay = id
  periodLastDay = id
  dayPeriod = id

instance DayPeriod Integer where
  periodFirstDay year = fromOrdinalDate year 1
  periodLastDay = pred . periodFirstDay . succ
  dayPeriod = fst . toOrdinalDate

instance DayPeriod Month where
  periodFirstDay (YearMonth year month) = fromGregorian year month 1
  periodLastDay = pred . periodFirstDay . succ
  dayPeriod (YearMonthDay year month _) = YearMonth year month

instance DayPeriod Quarter where
  periodFirstDay (MkQuarter count) = periodFirstDay (MkMonth (3 * count))
  periodLastDay = pred . periodFirstDay . succ
  dayPeriod = monthQuarter . dayPeriod

monthQuarter :: Month -> Quarter
monthQuarter (MkMonth count) = MkQuarter (count `div` 3)

periodAllDays :: DayPeriod p => p -> [Day]
periodAllDays period = [periodFirstDay period .. periodLastDay period]

periodLength :: DayPeriod p => p -> Int
periodLength period = fromInteger (diffDays (periodLastDay period) (periodFirstDay period)) + 1

periodFromDay :: DayPeriod p => Day -> (p, Int)
periodFromDay day = let period = dayPeriod day in (period, fromInteger (diffDays day (periodFirstDay period)) + 1)

periodToDay :: DayPeriod p => p -> Int -> Day
periodToDay period number = addDays (toInteger number - 1) (periodFirstDay period)

periodToDayValid :: DayPeriod p => p -> Int -> Maybe Day
periodToDayValid period = provided dayPeriod period . periodToDay period
