{-# LANGUAGE AllowAmbiguousTypes #-}

-- | Reading times by formats.
module Data.Time.Internal.Parse
  ( ParseTime, parseTimeM, parseTimeMultipleM, parseTimeOrError, readSTime, readPTime
  ) where

import Control.Applicative ((<|>))
import Control.Monad
import Data.Char
import Data.Fixed (Fixed (..), Pico)
import Data.Maybe (fromMaybe, mapMaybe)
import Data.Time.Internal.Clock
import Data.Time.Internal.Day
import Data.Time.Internal.Locale
import Data.Time.Internal.Period
import Text.ParserCombinators.ReadP hiding (count)

-- | What has been read, under the letter of the conversion that names it. Fractions of a second are under @q@.
data Found = Found Char Integer | FoundZone TimeZone

class ParseTime t where
  conversion :: TimeLocale -> Modifiers -> Char -> ReadP [Found]
  conversion = momentConversion
  assemble :: [Found] -> Maybe t

instance ParseTime Day where assemble = assembleDay
instance ParseTime Month where assemble = fmap dayPeriod . assembleDay
instance ParseTime TimeOfDay where assemble = assembleTime
instance ParseTime TimeZone where assemble found = Just (last (minutesToTimeZone 0 : [zone | FoundZone zone <- found]))
instance ParseTime LocalTime where assemble found = LocalTime <$> assemble found <*> assemble found
instance ParseTime UTCTime where assemble = fmap zonedTimeToUTC . assemble
instance ParseTime UniversalTime where assemble = fmap (localTimeToUT1 0) . assemble

instance ParseTime ZonedTime where
  assemble found = assemble found >>= \zone -> case valueOf 's' found of
    Just seconds -> Just (utcToZonedTime zone (posixSecondsToUTCTime (NominalDiffTime (withFraction found seconds))))
    Nothing -> (`ZonedTime` zone) <$> assemble found

instance ParseTime NominalDiffTime where
  conversion _ = lengthConversion secondUnits
  assemble found = Just (NominalDiffTime (withFraction found (total secondUnits found)))

instance ParseTime DiffTime where
  conversion = conversion @NominalDiffTime
  assemble = fmap (DiffTime . nominalDiffTimeToSeconds) . assemble

instance ParseTime CalendarDiffTime where
  conversion _ = lengthConversion (monthUnits ++ secondUnits)
  assemble found = CalendarDiffTime (total monthUnits found) <$> assemble found

instance ParseTime CalendarDiffDays where
  conversion _ = lengthConversion (monthUnits ++ take 3 secondUnits)
  assemble found = Just (CalendarDiffDays (total monthUnits found) (total secondUnits found `quot` 86400))

-- | The flag allows white space around the text.
parseTimeM :: (MonadFail m, ParseTime t) => Bool -> TimeLocale -> String -> String -> m t
parseTimeM spaced locale format text = parseTimeMultipleM spaced locale [(format, text)]

-- | Puts together what several formats find in their texts.
parseTimeMultipleM :: forall m t. (MonadFail m, ParseTime t) => Bool -> TimeLocale -> [(String, String)] -> m t
parseTimeMultipleM spaced locale inputs = case mapMaybe (assemble . concat) (mapM whole inputs) of
  time : _ -> return time
  [] -> fail ("parseTimeM: no parse of " ++ unwords (map (show . snd) inputs))
  where
    whole (format, text) = map fst (readP_to_S (findings @t spaced locale format <* when spaced skipSpaces <* eof) text)

parseTimeOrError :: ParseTime t => Bool -> TimeLocale -> String -> String -> t
parseTimeOrError spaced locale format text =
  fromMaybe (errorWithoutStackTrace ("parseTimeOrError: no parse of " ++ show text))
    (parseTimeM spaced locale format text)

readSTime :: ParseTime t => Bool -> TimeLocale -> String -> ReadS t
readSTime spaced locale = readP_to_S . readPTime spaced locale

readPTime :: forall t. ParseTime t => Bool -> TimeLocale -> String -> ReadP t
readPTime spaced locale format = findings @t spaced locale format >>= maybe pfail return . assemble

findings :: forall t. ParseTime t => Bool -> TimeLocale -> String -> ReadP [Found]
findings spaced locale format = when spaced skipSpaces >> follow (conversion @t locale) (items format)

-- | The last space of a run in the format stands for one or more.
follow :: (Modifiers -> Char -> ReadP [Found]) -> [Item] -> ReadP [Found]
follow _ [] = return []
follow convert (Conversion modifiers c : rest) = liftA2 (++) (convert modifiers c) (follow convert rest)
follow convert (Literal c : rest) = matched >> follow convert rest
  where
    matched = case rest of
      _ | not (isSpace c) -> anyCase [c]
      Literal next : _ | isSpace next -> pure <$> satisfy isSpace
      _ -> munch1 isSpace

anyCase :: String -> ReadP String
anyCase = mapM (\wanted -> satisfy (\c -> toLower c == toLower wanted))

natural :: ReadP Integer
natural = read <$> munch1 isDigit

signed :: ReadP Integer -> ReadP Integer
signed number = (char '-' >> negate <$> number) +++ number

picoseconds :: String -> Integer
picoseconds digits = read (take 12 (digits ++ repeat '0'))

optionalFraction :: ReadP Integer
optionalFraction = (char '.' >> picoseconds <$> munch isDigit) <++ return 0

momentConversion :: TimeLocale -> Modifiers -> Char -> ReadP [Found]
momentConversion locale modifiers c
  | Just format <- composite = follow (momentConversion locale) (items format)
  | Just (letter, count) <- lookup c numeric = one letter (digits count)
  | c `elem` "YG" = one c (year 4)
  | c `elem` "Cf" = one 'C' (year 2)
  | c `elem` "bB" = one 'm' (named 1 (months locale))
  | c `elem` "aA" = one 'u' (named 0 (wDays locale))
  | c `elem` "pP" = one 'p' ((0 <$ anyCase (fst (amPm locale))) +++ (12 <$ anyCase (snd (amPm locale))))
  | c `elem` "zZ" = pure . FoundZone <$> (offset +++ (guard (c == 'Z') >> namedZone locale))
  | c == 's' = one 's' (signed natural)
  | c == 'q' = one 'q' (picoseconds <$> munch1 isDigit)
  | otherwise = guard (c == 'Q') >> one 'q' optionalFraction
  where
    composite = dateComposite locale c <|> timeComposite locale c <|> (dateTimeFmt locale <$ guard (c == 'c'))
    numeric = zip "ygmdejHkIlMSVUWuw" (zip "yymddjHHIIMSVUWuu" ([2, 2, 2, 2, 2, 3] ++ replicate 9 2 ++ [1, 1]))
    one letter = fmap (\value -> [Found letter value])
    marks = filter (`elem` "-_0") (flags modifiers)
    exactly count = read <$> replicateM count (satisfy isDigit)
    digits count = if marks == "0" || null marks && c `notElem` "ekl" then exactly count else skipSpaces >> natural
    -- Without a modifier, a year takes all the digits there are, unless another number follows it at once.
    year count
      | null marks = skipSpaces >> signed natural +++ (exactly count <* (look >>= guard . any isDigit . take 1))
      | otherwise = signed (digits count)
    named first names =
      choice [number <$ anyCase (if isUpper c then long else short) | (number, (long, short)) <- zip [first ..] names]
    offset = do
      direction <- (1 <$ char '+') +++ (-1 <$ char '-')
      minutes <- (\hours rest -> 60 * hours + rest) <$> exactly 2 <* optional (char ':') <*> exactly 2
      return (minutesToTimeZone (direction * fromInteger minutes))

-- | The locale's zones, UTC, and the military ones of one letter.
namedZone :: TimeLocale -> ReadP TimeZone
namedZone locale = munch1 isAlpha >>= \name -> maybe pfail return (lookup (map toUpper name) byName)
  where
    byName = [(timeZoneName zone, zone) | zone <- knownTimeZones locale ++ utc : military]
    military = zipWith (\c hours -> TimeZone (60 * hours) False [c]) "YXWVUTSRQPONZABCDEFGHIKLM" [-12 ..]

lengthConversion :: [(Char, a)] -> Modifiers -> Char -> ReadP [Found]
lengthConversion units modifiers c = do
  guard (c `elem` map fst units)
  sign <- skipSpaces >> signed (return 1)
  whole <- natural
  fraction <- if isAlternative modifiers && c `elem` "sS" then optionalFraction else return 0
  return (Found c (sign * whole) : [Found 'q' (sign * fraction) | fraction /= 0])

valueOf :: Char -> [Found] -> Maybe Integer
valueOf letter found = lookup letter [(name, number) | Found name number <- reverse found]

total :: [(Char, (Integer, a))] -> [Found] -> Integer
total units found = sum [unit * number | Found letter number <- found, Just (unit, _) <- [lookup letter units]]

withFraction :: [Found] -> Integer -> Pico
withFraction found whole = fromInteger whole + MkFixed (fromMaybe 0 (valueOf 'q' found))

assembleDay :: [Found] -> Maybe Day
assembleDay found = fromMaybe (fromGregorianValid year 1 1) $ msum
  [ fromGregorianValid year (fromMaybe 1 (small 'm')) (fromMaybe 1 (small 'd')) <$ (small 'm' <|> small 'd')
  , fromOrdinalDateValid year <$> small 'j'
  , (\number -> fromWeekDateValid year number weekday) <$> small 'V'
  , (\number -> fromSundayStartWeekValid year number (weekday `mod` 7)) <$> small 'U'
  , (\number -> fromMondayStartWeekValid year number weekday) <$> small 'W' ]
  where
    small letter = fromInteger <$> valueOf letter found
    weekday = maybe 4 (\number -> (number - 1) `mod` 7 + 1) (small 'u')
    short = fromMaybe 70 (valueOf 'y' found)
    century = fromMaybe (if short < 69 then 20 else 19) (valueOf 'C' found)
    year = fromMaybe (100 * century + short) (valueOf 'Y' found <|> valueOf 'G' found)

assembleTime :: [Found] -> Maybe TimeOfDay
assembleTime found = do
  guard (all (\clock -> clock >= 1 && clock <= 12) (small 'I'))
  makeTimeOfDayValid hour (fromMaybe 0 (small 'M')) (withFraction found (fromMaybe 0 (valueOf 'S' found)))
  where
    small letter = fromInteger <$> valueOf letter found
    written = fromMaybe 0 (small 'I' <|> small 'H')
    hour = maybe written (+ written `mod` 12) (small 'p')

readsAs :: ParseTime t => String -> ReadS t
readsAs = readParen False . readSTime True defaultTimeLocale

instance Read TimeOfDay where readsPrec _ = readsAs "%H:%M:%S%Q"
instance Read TimeZone where readsPrec _ = readsAs "%Z"
instance Read LocalTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q"
instance Read UniversalTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q"
instance Read ZonedTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
instance Read UTCTime where readsPrec _ = readsAs "%Y-%m-%d %H:%M:%S%Q %Z"
