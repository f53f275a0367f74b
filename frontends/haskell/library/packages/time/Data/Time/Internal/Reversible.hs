-- | Formats that both write and read, and the ways to combine them.
module Data.Time.Internal.Reversible where

import Control.Monad (guard, replicateM, (>=>))
import Data.Char (isDigit)
import Data.Fixed (Fixed (..), Pico, showFixed)
import Data.Maybe (fromMaybe)
import Data.Time.Internal.Day (paddedWith)
import Text.ParserCombinators.ReadP

infixr 6 `andThen`

data Format t = Format {formatShowM :: t -> Maybe String, formatReadP :: ReadP t}

formatShow :: Format t -> t -> String
formatShow format = fromMaybe (errorWithoutStackTrace "formatShow: bad value") . formatShowM format

formatParseM :: MonadFail m => Format t -> String -> m t
formatParseM = parseWith . formatReadP

parseWith :: MonadFail m => ReadP t -> String -> m t
parseWith parser text = case readP_to_S (parser <* eof) text of
  (value, _) : _ -> return value
  [] -> fail ("no parse of " ++ show text)

partially :: (a -> Maybe b) -> (b -> Maybe a) -> Format a -> Format b
partially to from (Format write parser) = Format (from >=> write) (parser >>= maybe pfail return . to)

converted :: (a -> b) -> (b -> a) -> Format a -> Format b
converted to from = partially (Just . to) (Just . from)

only :: (t -> Bool) -> Format t -> Format t
only allowed = partially checked checked
  where checked value = value <$ guard (allowed value)

andThen :: Format a -> Format b -> Format (a, b)
andThen first second = Format
  (\(a, b) -> liftA2 (++) (formatShowM first a) (formatShowM second b))
  (liftA2 (,) (formatReadP first) (formatReadP second))

enclosed :: String -> String -> Format t -> Format t
enclosed prefix suffix (Format write parser) =
  Format (fmap (\text -> prefix ++ text ++ suffix) . write) (string prefix *> parser <* string suffix)

after :: String -> Format t -> Format t
after prefix = enclosed prefix ""

-- | Writes nothing for this value, and reads it from nothing.
omitting :: Eq t => t -> Format t -> Format t
omitting usual (Format write parser) =
  Format (\value -> if value == usual then Just "" else write value) (parser +++ return usual)

-- | Writes this value as a text of its own.
spelling :: Eq t => t -> String -> Format t -> Format t
spelling special text (Format write parser) =
  Format (\value -> if value == special then Just text else write value) ((special <$ string text) <++ parser)

-- | A number that is not negative, in so many digits or, given 0, in as many as it takes.
unsigned :: Integral t => Int -> Format t
unsigned size = Format write (fromInteger . read <$> digits)
  where
    digits = if size == 0 then munch1 isDigit else replicateM size (satisfy isDigit)
    write number = paddedWith '0' size (toInteger number) <$ guard (number >= 0)

-- | The same before a point, with any digits after it.
decimal :: Int -> Format Pico
decimal size = Format write (liftA2 (+) (fromInteger <$> formatReadP whole) (option 0 fraction))
  where
    whole = unsigned size
    write number = (++ dropWhile (/= '.') (showFixed True number)) <$> formatShowM whole (floor number)
    fraction = satisfy (`elem` ".,") >> MkFixed . read . take 12 . (++ repeat '0') <$> munch1 isDigit

-- | The text is what stands before a number that is not negative.
signedBy :: (Num t, Ord t) => String -> Format t -> Format t
signedBy plus (Format write parser) = Format
  (\number -> ((if number < 0 then "-" else plus) ++) <$> write (abs number))
  ((string plus >> parser) +++ (char '-' >> negate <$> parser))
