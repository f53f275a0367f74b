-- | Unicode's classes of characters and its simple case mappings.
module GHC.Unicode
  ( GeneralCategory (..), generalCategory, isAscii, isLatin1, isControl, isAsciiUpper, isAsciiLower, isPrint, isSpace
  , isUpper, isUpperCase, isLower, isLowerCase, isAlpha, isDigit, isOctDigit, isHexDigit, isAlphaNum
  , isPunctuation, isSymbol, toUpper, toLower, toTitle
  ) where

import Data.Char
