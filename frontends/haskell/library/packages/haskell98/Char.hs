-- | Characters, as Haskell 98 has them.
module Char
  ( Char, String, isAscii, isLatin1, isControl, isPrint, isSpace, isUpper, isLower, isAlpha, isDigit, isOctDigit
  , isHexDigit, isAlphaNum, digitToInt, intToDigit, toUpper, toLower, ord, chr, readLitChar, showLitChar, lexLitChar
  ) where

import Data.Char
