-- | Formats, and the names and customs that they refer to.
module Data.Time.Internal.Locale where

import Data.Char (isDigit)
import Data.Time.Internal.Clock

data TimeLocale = TimeLocale
  { wDays, months :: [(String, String)]
  , amPm :: (String, String)
  , dateTimeFmt, dateFmt, timeFmt, time12Fmt :: String
  , knownTimeZones :: [TimeZone]
  }
  deriving (Eq, Ord, Show)

defaultTimeLocale :: TimeLocale
defaultTimeLocale = TimeLocale
  { wDays = abbreviated "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"
  , months = abbreviated "January February March April May June July August September October November December"
  , amPm = ("AM", "PM")
  , dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y", dateFmt = "%m/%d/%y", timeFmt = "%H:%M:%S", time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = TimeZone 0 False "UT" : TimeZone 0 False "GMT" :
      [ TimeZone (60 * (hours + fromEnum summer)) summer [region, if summer then 'D' else 'S', 'T']
      | (region, hours) <- zip "ECMP" [-5, -6 ..], summer <- [False, True] ]
  }
  where abbreviated = map (\name -> (name, take 3 name)) . words

iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ maybe "" ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | What stands between a percent sign and its letter: any of @-_0^#@, a width, and an @E@.
data Modifiers = Modifiers {flags :: String, width :: Maybe Int, isAlternative :: Bool}

data Item = Literal Char | Conversion Modifiers Char

items :: String -> [Item]
items ('%' : text)
  | (marks, afterFlags) <- span (`elem` "-_0^#") text
  , (digits, afterWidth) <- span isDigit afterFlags
  , (alternatives, c : rest) <- span (== 'E') afterWidth =
      let modifiers = Modifiers marks (if null digits then Nothing else Just (read digits)) (not (null alternatives))
       in maybe (Conversion modifiers c) Literal (lookup c (zip "%tn" "%\t\n")) : items rest
items (c : rest) = Literal c : items rest
items [] = []

-- | The formats that some letters stand for, in dates and in times of day.
dateComposite, timeComposite :: TimeLocale -> Char -> Maybe String
dateComposite locale c = lookup c (zip "xDFh" [dateFmt locale, "%m/%d/%y", "%0Y-%m-%d", "%b"])
timeComposite locale c = lookup c (zip "XrRT" [timeFmt locale, time12Fmt locale, "%H:%M", "%H:%M:%S"])

-- | For lengths of time, each letter's unit and how many of them make the next, if it counts only the remainder.
secondUnits, monthUnits :: [(Char, (Integer, Maybe Integer))]
secondUnits =
  [ ('w', (604800, Nothing)), ('d', (86400, Nothing)), ('D', (86400, Just 7)), ('h', (3600, Nothing))
  , ('H', (3600, Just 24)), ('m', (60, Nothing)), ('M', (60, Just 60)), ('s', (1, Nothing)), ('S', (1, Just 60)) ]
monthUnits = [('y', (12, Nothing)), ('b', (1, Nothing)), ('B', (1, Just 12))]
