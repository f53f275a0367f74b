-- | Writing times by formats.
module Data.Time.Internal.Write (FormatTime, formatTime) where

import Control.Applicative ((<|>))
import Control.Monad (guard, join)
import Data.Char (toLower, toUpper)
import Data.Fixed (Fixed (..), Pico)
import Data.List (dropWhileEnd)
import Data.Maybe (fromMaybe, isJust)
import Data.Time.Internal.Clock
import Data.Time.Internal.Day
import Data.Time.Internal.Locale
import Data.Time.Internal.Period

-- | A number has a filler and a width, and says whether it is padded when the format does not say.
data Field = Words String | Exact String | Composite String | Number Bool Char Int Integer

class FormatTime t where
  field :: TimeLocale -> Modifiers -> Char -> t -> Maybe Field

formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale format value = concatMap write (items format)
  where
    write (Literal c) = [c]
    write (Conversion modifiers c) =
      maybe ['%', c] (recased modifiers . written modifiers) (field locale modifiers c value)
    written modifiers (Composite inner) = written modifiers (Words (formatTime locale inner value))
    written modifiers (Words text) = maybe id (uncurry leftPadded) (padding False ' ' 1 modifiers) text
    written _ (Exact text) = text
    written modifiers (Number pads fill count n) = maybe show (uncurry paddedWith) (padding pads fill count modifiers) n

recased :: Modifiers -> String -> String
recased modifiers
  | '^' `elem` flags modifiers = map toUpper
  | '#' `elem` flags modifiers = map toLower
  | otherwise = id

leftPadded :: Char -> Int -> String -> String
leftPadded fill count text = replicate (count - length text) fill ++ text

-- | The filler and the width, given the defaults.
padding :: Bool -> Char -> Int -> Modifiers -> Maybe (Char, Int)
padding pads usual count modifiers = (, fromMaybe count (width modifiers)) <$> fill
  where
    fill = case filter (`elem` "-_0") (flags modifiers) of
      [] -> usual <$ guard (pads || isJust (width modifiers))
      marks -> lookup (last marks) [('_', ' '), ('0', '0')]

zeroPadded, spacePadded :: Integral n => Int -> n -> Maybe Field
zeroPadded count = Just . Number True '0' count . toInteger
spacePadded count = Just . Number True ' ' count . toInteger

unpadded :: Int -> Integer -> Maybe Field
unpadded count = Just . Number False '0' count

instance FormatTime DayOfWeek where
  field locale _ c day = case c of
    'u' -> zeroPadded 1 (fromEnum day)
    'w' -> zeroPadded 1 fromSunday
    'a' -> Just (Words (snd (wDays locale !! fromSunday)))
    'A' -> Just (Words (fst (wDays locale !! fromSunday)))
    _ -> Nothing
    where fromSunday = fromEnum day `mod` 7

instance FormatTime Month where
  field locale _ c (YearMonth year month) = case c of
    'B' -> Just (Words (fst (months locale !! (month - 1))))
    'b' -> Just (Words (snd (months locale !! (month - 1))))
    'm' -> zeroPadded 2 month
    _ -> yearField "YyC" c year

-- | The letters are for the whole year, its last two digits and its century.
yearField :: String -> Char -> Year -> Maybe Field
yearField letters c year =
  join (lookup c (zip letters [unpadded 4 year, zeroPadded 2 (year `mod` 100), unpadded 2 (year `div` 100)]))

instance FormatTime Day where
  field locale modifiers c date = case c of
    'd' -> zeroPadded 2 day
    'e' -> spacePadded 2 day
    'j' -> zeroPadded 3 (snd (toOrdinalDate date))
    'V' -> zeroPadded 2 weekNumber
    'U' -> zeroPadded 2 (fst (sundayStartWeek date))
    'W' -> zeroPadded 2 (fst (mondayStartWeek date))
    _ -> field locale modifiers c month <|> field locale modifiers c (dayOfWeek date) <|> yearField "Ggf" c weekYear
      <|> Composite <$> dateComposite locale c
    where
      MonthDay month day = date
      (weekYear, weekNumber, _) = toWeekDate date

instance FormatTime TimeOfDay where
  field locale modifiers c (TimeOfDay hour minute seconds) = case c of
    'H' -> zeroPadded 2 hour
    'k' -> spacePadded 2 hour
    'I' -> zeroPadded 2 clockHour
    'l' -> spacePadded 2 clockHour
    'M' -> zeroPadded 2 minute
    'S' -> zeroPadded 2 (floor seconds :: Int)
    'p' -> Just (Words half)
    'P' -> Just (Words (map toLower half))
    'q' -> Just (Exact (decimals True modifiers seconds))
    'Q' -> Just (Exact (pointed (decimals False modifiers seconds)))
    _ -> Composite <$> timeComposite locale c
    where
      clockHour = (hour - 1) `mod` 12 + 1
      half = (if hour < 12 then fst else snd) (amPm locale)

-- | The digits after the point. Unless padded, they leave out zeros at the end.
decimals :: Bool -> Modifiers -> Pico -> String
decimals pads modifiers (MkFixed picoseconds) = case padding pads '0' 12 modifiers of
  Just (fill, count) -> take count (digits ++ repeat fill)
  Nothing -> digits
  where digits = dropWhileEnd (== '0') (paddedWith '0' 12 (abs picoseconds `mod` 1000000000000))

pointed :: String -> String
pointed digits = ['.' | not (null digits)] ++ digits

instance FormatTime TimeZone where
  field _ modifiers c zone
    | c == 'Z' && not (null (timeZoneName zone)) = Just (Words (timeZoneName zone))
    | otherwise = Exact (sign : offset) <$ guard (c `elem` "zZ")
    where
      sign = if timeZoneMinutes zone < 0 then '-' else '+'
      (hours, minutes) = abs (timeZoneMinutes zone) `divMod` 60
      padded count = maybe show (uncurry paddedWith) (padding (c == 'z') '0' count modifiers) . toInteger
      offset
        | isAlternative modifiers = padded 2 hours ++ ':' : twoDigits minutes
        | otherwise = padded 4 (100 * hours + minutes)

instance FormatTime LocalTime where
  field locale _ 'c' _ = Just (Composite (dateTimeFmt locale))
  field locale modifiers c (LocalTime day time) = field locale modifiers c day <|> field locale modifiers c time

instance FormatTime ZonedTime where
  field _ _ 's' time = zeroPadded 1 (floor (utcTimeToPOSIXSeconds (zonedTimeToUTC time)) :: Integer)
  field locale modifiers c (ZonedTime time zone) = field locale modifiers c time <|> field locale modifiers c zone

instance FormatTime UTCTime where field locale modifiers c = field locale modifiers c . utcToZonedTime utc
instance FormatTime UniversalTime where field locale modifiers c = field locale modifiers c . ut1ToLocalTime 0

-- | A whole amount in the unit of a letter.
inUnits :: [(Char, (Integer, Maybe Integer))] -> Char -> Integer -> Maybe Field
inUnits units c amount = lookup c units >>= \(unit, limit) ->
  unpadded (if maybe False (> 10) limit then 2 else 1) (maybe id (flip rem) limit (amount `quot` unit))

instance FormatTime NominalDiffTime where
  field _ modifiers c (NominalDiffTime seconds)
    | isAlternative modifiers && c `elem` "sS" =
        Just (Exact (['-' | seconds < 0] ++ whole ++ pointed (decimals False modifiers seconds)))
    | otherwise = inUnits secondUnits c (truncate seconds)
    where
      count = truncate (abs seconds)
      whole | c == 's' = show count
            | otherwise = maybe show ((`paddedWith` 2) . fst) (padding False '0' 2 modifiers) (count `rem` 60)

instance FormatTime DiffTime where
  field locale modifiers c (DiffTime seconds) = field locale modifiers c (NominalDiffTime seconds)

instance FormatTime CalendarDiffTime where
  field locale modifiers c (CalendarDiffTime count time) = inUnits monthUnits c count <|> field locale modifiers c time

instance FormatTime CalendarDiffDays where
  field locale modifiers c days = guard (c `elem` "ybBwdD") >> field locale modifiers c (calendarTimeDays days)
