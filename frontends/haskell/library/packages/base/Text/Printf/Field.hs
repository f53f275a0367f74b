-- | Filling one field of a format.
module Text.Printf.Field where

import Control.Applicative ((<|>))
import Data.Char (chr, intToDigit, isAsciiLower, ord)
import Hsc.Float.Format
import Hsc.Float.Show (showFloatWith)
import Numeric (showIntAtBase)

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
withSizeModifiers format = case format of
  c : next : rest | c == next && (c == 'h' || c == 'l') -> modified [c, c] rest
  c : rest | c == 'h' || c == 'l' || c == 'L' -> modified [c] rest
  _ -> withoutModifiers format
  where modified modifier rest = (withoutModifiers rest) {fpModifiers = modifier}
{-# NOINLINE withoutModifiers #-}
{-# NOINLINE withSizeModifiers #-}

-- | The number of values in the type that a modifier names.
modulusOf :: String -> Maybe Integer
modulusOf modifier = case modifier of
  "hh" -> Just 0x100
  "h" -> Just 0x10000
  "l" -> Just 0x100000000
  _ | modifier == "ll" || modifier == "L" -> Just 0x10000000000000000
  _ -> Nothing

-- | Says what @%v@ means.
vFmt :: Char -> FieldFormat -> FieldFormat
vFmt c field = if fmtChar field == 'v' then field {fmtChar = c} else field

-- | Brings a sign and a body to the field's width. Zeros go between them.
padded :: FieldFormat -> String -> String -> ShowS
padded field sign body rest = case fmtAdjust field of
  Just LeftAdjust -> sign ++ body ++ repeated missing ' ' rest
  Just ZeroPad -> sign ++ repeated missing '0' (body ++ rest)
  Nothing -> repeated missing ' ' (sign ++ body ++ rest)
  where !missing = maybe 0 (\total -> total - length sign - length body) (fmtWidth field)
{-# NOINLINE padded #-}

repeated :: Int -> Char -> ShowS
repeated count c rest = if count <= 0 then rest else c : repeated (count - 1) c rest
{-# NOINLINE repeated #-}

paddedNumber :: FieldFormat -> Bool -> String -> ShowS
paddedNumber field negative = padded field $ case fmtSign field of
  _ | negative -> "-"
  Just SignPlus -> "+"
  Just SignSpace -> " "
  Nothing -> ""
{-# NOINLINE paddedNumber #-}

upperCase :: String -> String
upperCase = map (\c -> if isAsciiLower c then chr (ord c - 32) else c)
{-# NOINLINE upperCase #-}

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
  'X' -> unsigned 16 "0X" upperCase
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
      Just count -> repeated (count - length digits) '0' digits
      Nothing -> digits
    signed = paddedNumber adjusted (n < 0) (precise (show (abs n)))
    unsigned base prefix convert =
      let digits = precise (showIntAtBase base intToDigit wrapped "")
          isMarked = fmtAlternate field && n /= 0 && (base /= 8 || take 1 digits /= "0")
       in padded adjusted (if isMarked then prefix else "") (convert digits)
    wrapped
      | n >= 0 = n
      | otherwise = maybe errorBadArgument (n +) (modulusOf (fmtModifiers field) <|> modulus)
{-# NOINLINE formatIntegral #-}

formatRealFloat :: RealFloat a => a -> FieldFormatter
formatRealFloat x field = case cased ((showFloatWith $! layOutFor field) x "") of
  '-' : digits -> paddedNumber field True digits
  digits -> paddedNumber field False digits
  where cased = if isAsciiLower (fmtChar field) then id else upperCase

layOutFor :: FieldFormat -> ([Int], Int) -> ShowS
layOutFor field
  | c == 'e' || c == 'E' = scientificTo (fmtPrecision field)
  | c == 'f' || c == 'F' = positionalTo (fmtAlternate field) (fmtPrecision field)
  | c == 'g' || c == 'G' || c == 'v' = generalTo (fmtAlternate field) (fmtPrecision field)
  | otherwise = errorBadFormat c
  where c = fmtChar field

perror :: String -> a
perror problem = errorWithoutStackTrace ("printf: " ++ problem)
{-# NOINLINE perror #-}

errorBadFormat :: Char -> a
errorBadFormat c = perror ("bad formatting char " ++ show c)
{-# NOINLINE errorBadFormat #-}

errorShortFormat, errorMissingArgument, errorBadArgument :: a
errorShortFormat = perror "formatting string ended prematurely"
errorMissingArgument = perror "argument list ended prematurely"
errorBadArgument = perror "bad argument"
