-- | Parsers of characters.
module Text.Parsec.Char where

import Data.Char
import Text.Parsec.Pos
import Text.Parsec.Prim

satisfy :: Stream s m Char => (Char -> Bool) -> ParsecT s u m Char
satisfy test =
  tokenPrim (\c -> show [c]) (\position c _ -> updatePosChar position c) (\c -> if test c then Just c else Nothing)
{-# NOINLINE satisfy #-}

oneOf, noneOf :: Stream s m Char => [Char] -> ParsecT s u m Char
oneOf options = satisfy (`elem` options)
noneOf options = satisfy (`notElem` options)

char :: Stream s m Char => Char -> ParsecT s u m Char
char c = satisfy (== c) <?> show [c]

string, string' :: Stream s m Char => String -> ParsecT s u m String
string = tokens show updatePosString
string' = tokens' show updatePosString

spaces :: Stream s m Char => ParsecT s u m ()
spaces = skipMany space <?> "white space"

anyChar, space, newline, crlf, endOfLine, tab, upper, lower, alphaNum, letter, digit, hexDigit, octDigit
  :: Stream s m Char => ParsecT s u m Char
anyChar = satisfy (const True)
space = satisfy isSpace <?> "space"
newline = char '\n' <?> "lf new-line"
crlf = char '\r' *> char '\n' <?> "crlf new-line"
endOfLine = newline <|> crlf <?> "new-line"
tab = char '\t' <?> "tab"
upper = satisfy isUpper <?> "uppercase letter"
lower = satisfy isLower <?> "lowercase letter"
alphaNum = satisfy isAlphaNum <?> "letter or digit"
letter = satisfy isAlpha <?> "letter"
digit = satisfy isDigit <?> "digit"
hexDigit = satisfy isHexDigit <?> "hexadecimal digit"
octDigit = satisfy isOctDigit <?> "octal digit"
