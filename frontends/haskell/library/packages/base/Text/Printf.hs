{-# LANGUAGE TypeFamilies #-}

-- | Formatting in the manner of C's printf.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt, ModifierParser, FormatParse (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Data.Char (isDigit)
import Data.Int
import Data.List (foldl')
import Data.Maybe (fromMaybe)
import Data.Word
import Hsc.IO.Error (Handle)
import Hsc.IO.Output (hPutStr)
import Numeric.Natural (Natural)
import Text.Printf.Field

-- | How an argument reads its modifiers, and how it fills its field.
data Argument = Argument ModifierParser FieldFormatter

argument :: PrintfArg a => a -> Argument
argument x = Argument (parseFormat x) (formatArg x)

printf :: PrintfType r => String -> r
printf format = collect format []

hPrintf :: HPrintfType r => Handle -> String -> r
hPrintf file format = collectFor file format []

-- | Both classes gather the arguments, last first.
class PrintfType r where
  collect :: String -> [Argument] -> r

class HPrintfType r where
  collectFor :: Handle -> String -> [Argument] -> r

instance IsChar c => PrintfType [c] where
  collect format = map fromChar . render format . reverse

instance a ~ () => PrintfType (IO a) where
  collect format = putStr . render format . reverse

instance a ~ () => HPrintfType (IO a) where
  collectFor file format = hPutStr file . render format . reverse

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format earlier x = collect format (argument x : earlier)

instance (PrintfArg a, HPrintfType r) => HPrintfType (a -> r) where
  collectFor file format earlier x = collectFor file format (argument x : earlier)

render :: String -> [Argument] -> String
render [] [] = []
render [] _ = errorShortFormat
render ('%' : '%' : format) arguments = '%' : render format arguments
render ('%' : _) [] = errorMissingArgument
render ('%' : format) arguments = flags (FieldFormat Nothing Nothing Nothing Nothing False "" 'v') format arguments
render (c : format) arguments = c : render format arguments
{-# NOINLINE render #-}

-- | The parts of a field's description, in order. Each reads its own and passes on to the next.
flags, width, precision, conversion :: FieldFormat -> String -> [Argument] -> String
flags field format = case format of
  '-' : rest -> flags field {fmtAdjust = Just LeftAdjust} rest
  '0' : rest -> flags field {fmtAdjust = Just (fromMaybe ZeroPad (fmtAdjust field))} rest
  '+' : rest -> flags field {fmtSign = Just SignPlus} rest
  ' ' : rest -> flags field {fmtSign = Just (fromMaybe SignSpace (fmtSign field))} rest
  '#' : rest -> flags field {fmtAlternate = True} rest
  _ -> width field format
width field = number (precision . sized)
  where
    sized (Just count) | count < 0 = field {fmtWidth = Just (negate count), fmtAdjust = Just LeftAdjust}
    sized count = field {fmtWidth = count}
precision field ('.' : format) =
  number (\count -> conversion field {fmtPrecision = maybe (Just 0) natural count}) format
  where natural count = if count < 0 then Nothing else Just count
precision field format = conversion field format
conversion _ _ [] = errorMissingArgument
conversion field format (Argument parse fill : arguments) = case parse format of
  FormatParse modifiers c rest -> fill field {fmtModifiers = modifiers, fmtChar = c} (render rest arguments)

-- | Digits, or a star that takes the next argument.
number :: (Maybe Int -> String -> [Argument] -> String) -> String -> [Argument] -> String
number next format arguments = case (format, arguments) of
  ('*' : _, []) -> errorMissingArgument
  ('*' : rest, Argument _ fill : others) -> next (Just (signed (fill decimal ""))) rest others
  _ -> let (digits, rest) = span isDigit format
    in next (if null digits then Nothing else Just (value digits)) rest arguments
  where
    decimal = FieldFormat Nothing Nothing Nothing Nothing False "" 'd'
    signed ('-' : digits) = negate (value digits)
    signed digits = value digits
    value = foldl' (\total digit -> 10 * total + fromEnum digit - fromEnum '0') 0

class PrintfArg a where
  formatArg :: a -> FieldFormatter

  parseFormat :: a -> ModifierParser
  parseFormat _ = withoutModifiers

instance PrintfArg Char where
  formatArg = formatChar
  parseFormat _ = withSizeModifiers

instance IsChar c => PrintfArg [c] where formatArg = formatString
instance PrintfArg Float where formatArg = formatRealFloat
instance PrintfArg Double where formatArg = formatRealFloat
instance PrintfArg Integer where { formatArg = formatInteger; parseFormat _ = withSizeModifiers }
instance PrintfArg Natural where { formatArg = formatInteger . toInteger; parseFormat _ = withSizeModifiers }
instance PrintfArg Int where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Int8 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Int16 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Int32 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Int64 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Word where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Word8 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Word16 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Word32 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
instance PrintfArg Word64 where { formatArg = formatInt; parseFormat _ = withSizeModifiers }
