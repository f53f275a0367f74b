-- | The conventions for writing times.
module System.Locale (TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat) where

import Data.Time.Format (iso8601DateFormat, rfc822DateFormat)
import qualified Data.Time.Format as Modern

-- | Days and months have a full and a short name, and intervals a singular and a plural.
data TimeLocale = TimeLocale
  { wDays, months, intervals :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale = case Modern.defaultTimeLocale of
  Modern.TimeLocale days monthNames halves both date time time12 _ ->
    TimeLocale days monthNames [(unit, unit ++ "s") | unit <- units] halves both date time time12
  where units = words "year month day hour min sec usec"
