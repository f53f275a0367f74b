{-# LANGUAGE TypeFamilies #-}

-- | Formatting in the manner of C's printf.
module Text.Printf
  ( printf, hPrintf, PrintfType, HPrintfType, PrintfArg (..), IsChar (..)
  , FieldFormatter, FieldFormat (..), FormatAdjustment (..), FormatSign (..), vFmt, ModifierParser, FormatParse (..)
  , formatString, formatChar, formatInt, formatInteger, formatRealFloat
  , errorBadFormat, errorShortFormat, errorMissingArgument, errorBadArgument, perror
  ) where

import Control.Monad ((<$!>))
import Data.Char (isDigit, ord)
import Data.Int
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
render ('%' : format) arguments = renderField format arguments
render (c : format) arguments = c : render format arguments
{-# NOINLINE render #-}

-- | Reads the flags, the width, the precision and the conversion, in that order.
renderField :: String -> [Argument] -> String
renderField format arguments = case number (dropWhile isFlag format) arguments of
  Number width afterWidth remaining -> case precisionIn afterWidth remaining of
    Number _ _ [] -> errorMissingArgument
    Number precision conversion (Argument parse fill : others) -> case parse conversion of
      FormatParse modifiers c rest ->
        let !adjustment | has '-' || maybe False (< 0) width = Just LeftAdjust
                        | otherwise = if has '0' then Just ZeroPad else Nothing
            !sign | has '+' = Just SignPlus
                  | otherwise = if has ' ' then Just SignSpace else Nothing
            !size = abs <$!> width
            !isAlternate = has '#'
         in fill (FieldFormat size precision adjustment sign isAlternate modifiers c) (render rest others)
  where has flag = hasFlag flag format

isFlag :: Char -> Bool
isFlag c = c == '-' || c == '0' || c == '+' || c == ' ' || c == '#'
{-# NOINLINE isFlag #-}

hasFlag :: Char -> String -> Bool
hasFlag flag = elem flag . takeWhile isFlag
{-# NOINLINE hasFlag #-}

-- | A number, if there is one, and what is left of the format and the arguments.
data Number = Number !(Maybe Int) !String ![Argument]

precisionIn :: String -> [Argument] -> Number
precisionIn ('.' : format) arguments = case number format arguments of
  Number count rest others -> Number (Just $! fromMaybe 0 count) rest others
precisionIn format arguments = Number Nothing format arguments

-- | Digits, or a star that takes the next argument.
number :: String -> [Argument] -> Number
number ('*' : _) [] = errorMissingArgument
number ('*' : rest) (Argument _ fill : others) = case fill decimal "" of
  '-' : digits | Number size _ _ <- number digits [] -> Number (negate <$!> size) rest others
  digits | Number size _ _ <- number digits [] -> Number size rest others
  where decimal = FieldFormat Nothing Nothing Nothing Nothing False "" 'd'
number format arguments = go Nothing format
  where
    go !total (c : rest) | isDigit c = go (Just $! 10 * fromMaybe 0 total + ord c - ord '0') rest
    go total rest = Number total rest arguments
{-# NOINLINE number #-}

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
