-- | Filling one field of a format.
module Text.Printf.Field where

import Control.Applicative ((<|>))
import Data.Char (chr, intToDigit, isAsciiLower, ord)
import Data.List (isPrefixOf)
import Numeric

data FormatAdjustment = LeftAdjust | ZeroPad
data FormatSign = SignPlus | SignSpace

data FieldFormat = FieldFormat
  { fmtWidth :: Maybe Int
  , fmtPrecision :: Maybe Int
  , fmtAdjust :: Maybe FormatAdjustment
  , fmtSign :: Maybe FormatSign
  , fmtAlternate :: Bool
  , fmtModifiers :: String
  , fmtChar :: Char
  }

data FormatParse = FormatParse {fpModifiers :: String, fpChar :: Char, fpRest :: String}

type FieldFormatter = FieldFormat -> ShowS
type ModifierParser = String -> FormatParse

class IsChar c where
  toChar :: c -> Char
  fromChar :: Char -> c

instance IsChar Char where
  toChar = id
  fromChar = id

withoutModifiers, withSizeModifiers :: ModifierParser
withoutModifiers [] = errorShortFormat
withoutModifiers (c : rest) = FormatParse "" c rest
withSizeModifiers format = case [modifier | (modifier, _) <- sizeModifiers, modifier `isPrefixOf` format] of
  modifier : _ -> (withoutModifiers (drop (length modifier) format)) {fpModifiers = modifier}
  [] -> withoutModifiers format

-- | Each with the number of values in the type that it names.
sizeModifiers :: [(String, Integer)]
sizeModifiers =
  [("hh", 0x100), ("h", 0x10000), ("ll", 0x10000000000000000), ("l", 0x100000000), ("L", 0x10000000000000000)]

-- | Says what @%v@ means.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt c field = if fmtChar field == 'v' then field {fmtChar = c} else field

-- | Brings a sign and a body to the field's width. Zeros go between them.
padded :: FieldFormat -> String -> String -> ShowS
padded field sign body rest = case fmtAdjust field of
  Just LeftAdjust -> sign ++ body ++ fill ' ' rest
  Just ZeroPad -> sign ++ fill '0' (body ++ rest)
  Nothing -> fill ' ' (sign ++ body ++ rest)
  where fill c after = maybe after (\total -> replicate (total - length sign - length body) c ++ after) (fmtWidth field)
{-# NOINLINE padded #-}

paddedNumber :: FieldFormat -> Bool -> String -> ShowS
paddedNumber field negative = padded field $ case fmtSign field of
  _ | negative -> "-"
  Just SignPlus -> "+"
  Just SignSpace -> " "
  Nothing -> ""

upperCase :: String -> String
upperCase = map (\c -> if isAsciiLower c then chr (ord c - 32) else c)

formatString :: IsChar c => [c] -> FieldFormatter
formatString text field = case fmtChar (vFmt 's' field) of
  's' -> padded field "" (map toChar (maybe id take (fmtPrecision field) text))
  c -> errorBadFormat c

formatChar :: Char -> FieldFormatter
formatChar c = formatIntegral (Just 0) (toInteger (ord c)) . vFmt 'c'

formatInt :: (Integral a, Bounded a) => a -> FieldFormatter
formatInt n = formatIntegral (Just (-2 * least)) (toInteger n) . vFmt (if least == 0 then 'u' else 'd')
  where least = toInteger (minBound `asTypeOf` n)

formatInteger :: Integer -> FieldFormatter
formatInteger n = formatIntegral Nothing n . vFmt 'd'

-- | The first argument is what to add to a negative number to show it as unsigned.
formatIntegral :: Maybe Integer -> Integer -> FieldFormatter
formatIntegral modulus n field = case fmtChar field of
  'd' -> signed
  'i' -> signed
  'u' -> unsigned 10 "" id
  'x' -> unsigned 16 "0x" id
  'X' -> unsigned 16 "0x" upperCase
  'b' -> unsigned 2 "0b" id
  'o' -> unsigned 8 "0" id
  'c' | n >= 0 && n <= 0x10FFFF && null (fmtPrecision field) && null (fmtModifiers field) ->
    padded field "" [chr (fromInteger n)]
      | otherwise -> perror "illegal char conversion"
  c -> errorBadFormat c
  where
    adjusted = case (fmtPrecision field, fmtAdjust field) of
      (Just _, Just ZeroPad) -> field {fmtAdjust = Nothing}
      _ -> field
    precise digits = case fmtPrecision field of
      Just 0 | n == 0 -> ""
      Just count -> replicate (count - length digits) '0' ++ digits
      Nothing -> digits
    signed = paddedNumber adjusted (n < 0) (precise (show (abs n)))
    unsigned base prefix convert =
      padded adjusted "" (convert
        ((if fmtAlternate field && n /= 0 then prefix else "") ++ precise (showIntAtBase base intToDigit wrapped "")))
    wrapped
      | n >= 0 = n
      | otherwise = maybe errorBadArgument (n +) (lookup (fmtModifiers field) sizeModifiers <|> modulus)
{-# NOINLINE formatIntegral #-}

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x field = case fmtChar (vFmt 'g' field) of
  'e' -> using showEFloat id
  'E' -> using showEFloat upperCase
  'f' -> using fixed id
  'F' -> using fixed upperCase
  'g' -> using general id
  'G' -> using general upperCase
  c -> errorBadFormat c
  where
    (fixed, general) = if fmtAlternate field then (showFFloatAlt, showGFloatAlt) else (showFFloat, showGFloat)
    using display convert = case convert (display (fmtPrecision field) x "") of
      '-' : digits -> paddedNumber field True digits
      digits -> paddedNumber field False digits

perror :: String -> a
perror problem = errorWithoutStackTrace ("printf: " ++ problem)
{-# NOINLINE perror #-}

errorBadFormat :: Char -> a
errorBadFormat c = perror ("bad formatting char " ++ show c)

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
