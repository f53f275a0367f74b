-- | Writing and reading times by formats in the manner of strftime.
module Data.Time.Format
  ( FormatTime, formatTime, ParseTime, parseTimeM, parseTimeOrError, readSTime, readPTime
  , TimeLocale (..), defaultTimeLocale, iso8601DateFormat, rfc822DateFormat
  ) where

import Control.Monad
import Data.Char
import Data.Fixed (Fixed (..))
import Data.List (dropWhileEnd)
import Data.Maybe (fromMaybe)
import Data.Time.Internal.Clock
import Data.Time.Internal.Day
import Text.ParserCombinators.ReadP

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
  , amPm = ("AM", "PM"), dateTimeFmt = "%a %b %e %H:%M:%S %Z %Y", dateFmt = "%m/%d/%y", timeFmt =
    "%H:%M:%S", time12Fmt = "%I:%M:%S %p"
  , knownTimeZones = TimeZone 0 False "UT" : TimeZone 0 False "GMT" :
      [ TimeZone (60 * (hours + fromEnum summer)) summer [region, if summer then 'D' else 'S', 'T']
      | (region, hours) <- zip "ECMP" [-5, -6 ..], summer <- [False, True] ]
  }
  where abbreviated = map (\name -> (name, take 3 name)) . words

iso8601DateFormat :: Maybe String -> String
iso8601DateFormat time = "%Y-%m-%d" ++ maybe "" ('T' :) time

rfc822DateFormat :: String
rfc822DateFormat = "%a, %_d %b %Y %H:%M:%S %Z"

-- | A literal character, or a conversion with its modifiers.
data Item = Literal Char | Conversion String Char

-- | Conversions that stand for others are replaced by those.
items :: TimeLocale -> String -> [Item]
items locale ('%' : text) | (modifiers, c : rest) <- span (`elem` "-_0^#E123456789") text =
  expand modifiers c ++ items locale rest
  where
    expand modifiers c = case (lookup c (zip "%tn" "%\t\n"), lookup c composites) of
      (Just literal, _) -> [Literal literal]
      (_, Just format) -> items locale format
      _ -> [Conversion modifiers c]
    composites =
      zip "cxXrDFRTh" [dateTimeFmt locale, dateFmt locale, timeFmt locale, time12Fmt locale, "%m/%d/%y", "%0Y-%m-%d",
        "%H:%M", "%H:%M:%S", "%b"]
items locale (c : rest) = Literal c : items locale rest
items _ [] = []

class FormatTime t where
  parts :: t -> (Maybe Day, Maybe TimeOfDay, Maybe TimeZone)

instance FormatTime Day where parts day = (Just day, Nothing, Nothing)
instance FormatTime TimeOfDay where parts time = (Nothing, Just time, Nothing)
instance FormatTime TimeZone where parts zone = (Nothing, Nothing, Just zone)
instance FormatTime LocalTime where parts (LocalTime day time) = (Just day, Just time, Nothing)
instance FormatTime ZonedTime where parts (ZonedTime (LocalTime day time) zone) = (Just day, Just time, Just zone)
instance FormatTime UTCTime where parts = parts . utcToZonedTime utc

-- | Text, or a number with the padding and the width that it has by default.
data Field = Words String | Number Char Int Integer

formatTime :: FormatTime t => TimeLocale -> String -> t -> String
formatTime locale format value = concatMap write (items locale format)
  where
    (day, time, zone) = parts value
    moment = ZonedTime <$> (LocalTime <$> day <*> time) <*> mplus zone (Just utc)
    write (Literal c) = [c]
    write (Conversion modifiers c) = maybe ('%' : modifiers ++ [c]) (modified modifiers) $ msum
      [ day >>= lookup c . dayFields locale, time >>= lookup c . timeFields locale modifiers,
        zone >>= lookup c . zoneFields modifiers
      , guard (c == 's') >> Number '0' 1 . floor . utcTimeToPOSIXSeconds . zonedTimeToUTC <$> moment ]

widthIn :: String -> Maybe Int
widthIn modifiers = read <$> mfilter (not . null) (Just (dropWhile (== '0') (filter isDigit modifiers)))

modified :: String -> Field -> String
modified modifiers (Words text) =
  map (if '^' `elem` modifiers then toUpper else if '#' `elem` modifiers then toLower else id) text
modified modifiers (Number usual width number) = case modifiers of
  '-' : _ -> show number
  '_' : _ -> padded ' '
  '0' : _ -> padded '0'
  _ -> if usual == '-' && null (widthIn modifiers) then show number else padded (if usual == '-' then '0' else usual)
  where padded fill = paddedWith fill (fromMaybe width (widthIn modifiers)) number

counted :: Char -> Int -> Int -> Field
counted fill width = Number fill width . toInteger

dayFields :: TimeLocale -> Day -> [(Char, Field)]
dayFields locale date =
  [ ('Y', Number '-' 4 year), ('y', Number '0' 2 (year `mod` 100)), ('C', Number '-' 2 (year `div` 100))
  , ('B', Words monthName), ('b', Words shortMonth), ('m', counted '0' 2 month), ('d', counted '0' 2 day)
  , ('e', counted ' ' 2 day), ('j', counted '0' 3 number), ('G', Number '-' 4 weekYear),
    ('g', Number '0' 2 (weekYear `mod` 100)), ('V', counted '0' 2 weekNumber)
  , ('A', Words dayName), ('a', Words shortDay), ('u', counted '0' 1 weekday), ('w', counted '0' 1 (weekday `mod` 7))
  , ('U', counted '0' 2 ((number + 6 - weekday `mod` 7) `div` 7)),
    ('W', counted '0' 2 ((number + 7 - weekday) `div` 7)) ]
  where
    (year, month, day) = toGregorian date
    (_, number) = toOrdinalDate date
    (weekYear, weekNumber, weekday) = toWeekDate date
    (monthName, shortMonth) = months locale !! (month - 1)
    (dayName, shortDay) = wDays locale !! (weekday `mod` 7)

timeFields :: TimeLocale -> String -> TimeOfDay -> [(Char, Field)]
timeFields locale modifiers (TimeOfDay hour minute (MkFixed picoseconds)) =
  [ ('H', counted '0' 2 hour), ('k', counted ' ' 2 hour), ('I', counted '0' 2 clockHour), ('l', counted ' ' 2 clockHour)
  , ('M', counted '0' 2 minute), ('S', Number '0' 2 seconds), ('p', Words half), ('P', Words (map toLower half))
  , ('q', Words (maybe digits (`take` digits) (widthIn modifiers))), ('Q', Words (['.' | not (null shown)] ++ shown)) ]
  where
    clockHour = (hour - 1) `mod` 12 + 1
    half = (if hour < 12 then fst else snd) (amPm locale)
    (seconds, fraction) = picoseconds `divMod` 1000000000000
    digits = paddedWith '0' 12 fraction
    shown = maybe (dropWhileEnd (== '0') digits) (`take` digits) (widthIn modifiers)

zoneFields :: String -> TimeZone -> [(Char, Field)]
zoneFields modifiers zone =
  [('z', Words offset), ('Z', Words (if null (timeZoneName zone) then offset else timeZoneName zone))]
  where offset = let (hours, minutes) = splitAt 3 (timeZoneOffsetString zone)
          in hours ++ [':' | 'E' `elem` modifiers] ++ minutes

class ParseTime t where
  fromZoned :: ZonedTime -> t

instance ParseTime Day where fromZoned = localDay . fromZoned
instance ParseTime TimeOfDay where fromZoned = localTimeOfDay . fromZoned
instance ParseTime TimeZone where fromZoned = zonedTimeZone
instance ParseTime LocalTime where fromZoned = zonedTimeToLocalTime
instance ParseTime ZonedTime where fromZoned = id
instance ParseTime UTCTime where fromZoned = zonedTimeToUTC

-- | The flag allows white space around the text.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM spaced locale format text =
  case [time | (time, rest) <- readSTime spaced locale format text, all (\c -> spaced && isSpace c) rest] of
  time : _ -> return time
  [] -> fail ("parseTimeM: no parse of " ++ show text)

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError spaced locale format text =
  fromMaybe (errorWithoutStackTrace ("parseTimeOrError: no parse of " ++ show text))
    (parseTimeM spaced locale format text)

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime spaced locale = readP_to_S . readPTime spaced locale

readPTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime spaced locale format = do
  when spaced skipSpaces
  found <- concat <$> mapM (readItem locale) (items locale format)
  maybe pfail (return . fromZoned) (assemble found)

-- | What has been read, under the letter of the conversion that names it.
data Found = Found Char Integer | FoundZone TimeZone

readItem :: TimeLocale -> Item -> ReadP [Found]
readItem _ (Literal c) = [] <$ if isSpace c then munch1 isSpace else anyCase [c]
readItem locale (Conversion modifiers c) = case c of
  _ | Just (letter, width) <- lookup c numeric -> one letter (digits width)
    | c `elem` "bB" -> one 'm' (named 1 (months locale))
    | c `elem` "aA" -> [] <$ named 0 (wDays locale)
    | c `elem` "pP" -> one 'p' ((0 <$ anyCase (fst (amPm locale))) +++ (12 <$ anyCase (snd (amPm locale))))
  'Y' -> one 'Y' (if null modifiers then signed (read <$> munch1 isDigit) +++ leadingYear else signed (digits 4))
  's' -> one 's' (signed (read <$> munch1 isDigit))
  'q' -> one 'q' (fraction <$> munch1 isDigit)
  'Q' -> one 'q' ((char '.' >> fraction <$> munch isDigit) <++ return 0)
  _ | c `elem` "zZ" ->
    pure . FoundZone <$> (offset +++ choice [zone <$ anyCase (timeZoneName zone) | zone <- utc : knownTimeZones locale])
    | otherwise -> pfail
  where
    numeric =
      [(from, (to, width)) | (from, to, width) <- zip3 "ymdejHkIlMS" "ymddjHHIIMS" [2, 2, 2, 2, 3, 2, 2, 2, 2, 2, 2]]
    one letter = fmap (\value -> [Found letter value])
    digits :: Int -> ReadP Integer
    digits width
      | take 1 modifiers `elem` ["-", "_"] || c `elem` "ekl" = skipSpaces >> read <$> munch1 isDigit
      | otherwise = read <$> count width (satisfy isDigit)
    leadingYear = digits 4 <* (look >>= guard . any isDigit . take 1)
    signed number = (char '-' >> negate <$> number) +++ number
    named first names =
      choice [number <$ anyCase (if isUpper c then long else short)
        | (number, (long, short)) <- zip [first :: Integer ..] names]
    fraction text = read (take 12 (text ++ repeat '0'))
    offset = do
      direction <- (1 <$ char '+') +++ (-1 <$ char '-')
      total <- (\hours minutes -> 60 * hours + minutes) <$> digits 2 <* optional (char ':') <*> digits 2
      return (minutesToTimeZone (direction * fromInteger total))

anyCase :: String -> ReadP String
anyCase = mapM (\wanted -> satisfy (\c -> toLower c == toLower wanted))

assemble :: [Found] -> Maybe ZonedTime
assemble found = case value 's' of
  Just seconds -> Just (utcToZonedTime zone (posixSecondsToUTCTime (NominalDiffTime (inSeconds seconds))))
  Nothing -> do
    day <- maybe (fromGregorianValid year (small 1 'm') (small 1 'd'))
      (Just . fromOrdinalDate year . fromInteger) (value 'j')
    time <- makeTimeOfDayValid hour (small 0 'M') (inSeconds (fromMaybe 0 (value 'S')))
    Just (ZonedTime (LocalTime day time) zone)
  where
    value letter = lookup letter [(name, number) | Found name number <- reverse found]
    small absent = maybe absent fromInteger . value
    zone = last (minutesToTimeZone 0 : [named | FoundZone named <- found])
    year = fromMaybe (maybe 1970 (\short -> short + if short < 69 then 2000 else 1900) (value 'y')) (value 'Y')
    hour = maybe (small 0 'H') (\clock -> fromInteger clock `mod` 12 + small 0 'p') (value 'I')
    inSeconds whole = fromInteger whole + MkFixed (fromMaybe 0 (value 'q'))

readsAs :: ParseTime t => String -> ReadS t
readsAs = readParen False . readSTime True defaultTimeLocale

instance Read TimeOfDay where readsPrec _ = readsAs "%H:%M:%S%Q"
instance Read LocalTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q"
instance Read ZonedTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
instance Read UTCTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
