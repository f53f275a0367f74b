{-# LANGUAGE NoImplicitPrelude #-}

-- | The text encodings that handles know. The enumerations mirror those of encoding.h.
module Hsc.IO.Encoding where

import Hsc.IO.Error
import Hsc.Pure

data Scheme = Utf8 | Latin1 | Char8 | Binary | Ascii | Utf16LE | Utf16BE | Utf32LE | Utf32BE | Utf8Bom | Utf16 | Utf32
  deriving (Eq, Enum, Bounded)

-- | What becomes of a byte or a character that the scheme does not have.
data Recovery = Fail | Ignore | Replace | RoundTrip
  deriving (Enum, Bounded)

data TextEncoding = TextEncoding Scheme Recovery

instance Show TextEncoding where
  show = textEncodingName

textEncodingName :: TextEncoding -> String
textEncodingName (TextEncoding scheme _) = names !! fromEnum scheme
  where
    names =
      [ "UTF-8", "ISO-8859-1", "char8", "binary", "ASCII", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "UTF-8BOM"
      , "UTF-16", "UTF-32" ]

-- | As a handle's attribute.
encodingNumber :: TextEncoding -> Int
encodingNumber (TextEncoding scheme recovery) = fromEnum scheme + schemeCount * fromEnum recovery

numberedEncoding :: Int -> TextEncoding
numberedEncoding number = TextEncoding (toEnum (number `rem` schemeCount)) (toEnum (number `quot` schemeCount))

schemeCount :: Int
schemeCount = fromEnum (maxBound :: Scheme) + 1

utf8, latin1, char8, localeEncoding, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be :: TextEncoding
utf8 = TextEncoding Utf8 Fail
latin1 = TextEncoding Latin1 Fail
char8 = TextEncoding Char8 Fail
localeEncoding = utf8
utf8_bom = TextEncoding Utf8Bom Fail
utf16 = TextEncoding Utf16 Fail
utf16le = TextEncoding Utf16LE Fail
utf16be = TextEncoding Utf16BE Fail
utf32 = TextEncoding Utf32 Fail
utf32le = TextEncoding Utf32LE Fail
utf32be = TextEncoding Utf32BE Fail

-- | A scheme's name, and then perhaps @\/\/IGNORE@, @\/\/TRANSLIT@ or @\/\/ROUNDTRIP@.
mkTextEncoding :: String -> IO TextEncoding
mkTextEncoding name = maybe unknown return (TextEncoding <$> lookup (plain scheme) schemes <*> lookup suffix recoveries)
  where
    (scheme, suffix) = break (== '/') name
    plain = map toUpper . filter isAlphaNum
    schemes = [(plain (show (TextEncoding it Fail)), it) | it <- [minBound ..], it /= Binary] ++ aliases
    aliases = [("LATIN1", Latin1), ("USASCII", Ascii), ("ANSIX341968", Ascii)]
    recoveries = zip ["", "//IGNORE", "//TRANSLIT", "//ROUNDTRIP"] [minBound ..]
    unknown = ioError (plainIOError NoSuchThing "mkTextEncoding" ("unknown encoding:" ++ name))
