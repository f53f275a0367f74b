-- | The date of Easter, after Dershowitz and Reingold's "Calendrical Calculations".
module Data.Time.Calendar.Easter
  ( sundayAfter, orthodoxPaschalMoon, orthodoxEaster, gregorianPaschalMoon, gregorianEaster
  ) where

import Data.Time.Calendar
import Data.Time.Calendar.Julian

sundayAfter :: Day -> Day
sundayAfter = firstDayOfWeekOnAfter Sunday . succ

-- | The moon's age on the 5th of April, by the cycle of 19 years and a correction.
moonAge :: Year -> Integer -> Integer
moonAge year correction = (14 + 11 * (year `mod` 19) + correction) `mod` 30

orthodoxPaschalMoon, orthodoxEaster, gregorianPaschalMoon, gregorianEaster :: Year -> Day
orthodoxPaschalMoon year = addDays (negate (moonAge year 0)) (fromJulian (if year > 0 then year else year - 1) 4 19)
orthodoxEaster = sundayAfter . orthodoxPaschalMoon
gregorianPaschalMoon year = addDays (negate (if isTooLate then age + 1 else age)) (fromGregorian year 4 19)
  where
    century = year `div` 100 + 1
    age = moonAge year ((5 + 8 * century) `div` 25 - 3 * century `div` 4)
    isTooLate = age == 0 || age == 1 && year `mod` 19 > 10
gregorianEaster = sundayAfter . gregorianPaschalMoon
