-- | Unicode's classes of characters and its simple case mappings.
module GHC.Unicode
  ( GeneralCategory (..), generalCategory, isAscii, isLatin1, isControl, isAsciiUpper, isAsciiLower, isPrint, isSpace
  , isUpper, isUpperCase, isLower, isLowerCase, isAlpha, isDigit, isOctDigit, isHexDigit, isAlphaNum
  , isPunctuation, isSymbol, toUpper, toLower, toTitle, unicodeVersion
  ) where

import Data.Char
import Data.Version (Version, makeVersion)

unicodeVersion :: Version
unicodeVersion = makeVersion [15, 0, 0]
