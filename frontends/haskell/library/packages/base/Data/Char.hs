-- | Characters: their classes, cases and literals.
module Data.Char
  ( Char
  , isControl, isSpace, isLower, isLowerCase, isUpper, isUpperCase, isAlpha, isAlphaNum, isPrint
  , isDigit, isOctDigit, isHexDigit, isLetter, isMark, isNumber, isPunctuation, isSymbol, isSeparator
  , isAscii, isLatin1, isAsciiUpper, isAsciiLower
  , GeneralCategory (..), generalCategory
  , toUpper, toLower, toTitle, digitToInt, intToDigit, ord, chr
  , showLitChar, lexLitChar, readLitChar
  ) where

import Hsc.Char
import Hsc.Pure
import Hsc.Read.Lexer (lexLitChar, readLitChar)
