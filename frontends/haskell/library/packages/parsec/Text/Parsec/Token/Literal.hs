-- | Numbers, characters and strings as Haskell writes them.
module Text.Parsec.Token.Literal
  ( sign, naturalLiteral, floatLiteral, numberLiteral, decimalDigits, hexadecimalDigits, octalDigits, characterLiteral
  , textLiteral
  ) where

import Data.Char (chr, digitToInt, ord)
import Data.List (sortOn)
import Data.Maybe (catMaybes)
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim

sign :: Stream s m Char => ParsecT s u m (Integer -> Integer)
sign = option id ((negate <$ char '-') <|> (id <$ char '+'))

digitsIn :: Stream s m Char => Integer -> ParsecT s u m Char -> ParsecT s u m Integer
digitsIn base = fmap (foldl' (\total c -> base * total + toInteger (digitToInt c)) 0) . many1

decimalDigits, hexadecimalDigits, octalDigits, naturalLiteral :: Stream s m Char => ParsecT s u m Integer
decimalDigits = digitsIn 10 digit
hexadecimalDigits = oneOf "xX" >> digitsIn 16 hexDigit
octalDigits = oneOf "oO" >> digitsIn 8 octDigit
naturalLiteral = (char '0' >> option 0 (hexadecimalDigits <|> octalDigits <|> decimalDigits) <?> "") <|> decimalDigits

floatLiteral :: Stream s m Char => ParsecT s u m Double
floatLiteral = decimalDigits >>= afterWholePart

afterWholePart :: Stream s m Char => Integer -> ParsecT s u m Double
afterWholePart whole = read . (show whole ++) <$> (((++) <$> fraction <*> option "" power) <|> power)
  where
    fraction = (:) <$> char '.' <*> (many1 digit <?> "fraction") <?> "fraction"
    power = ('e' :) . show <$> (oneOf "eE" *> sign <*> (decimalDigits <?> "exponent")) <?> "exponent"

numberLiteral :: Stream s m Char => ParsecT s u m (Either Integer Double)
numberLiteral = (char '0' >> ((Left <$> (hexadecimalDigits <|> octalDigits)) <|> inDecimal <|> from 0)) <|> inDecimal
  where
    inDecimal = decimalDigits >>= from
    from whole = option (Left whole) (Right <$> afterWholePart whole)

characterLiteral :: Stream s m Char => ParsecT s u m Char
characterLiteral =
  between (char '\'') (char '\'' <?> "end of character") (plain '\'' <|> (char '\\' >> escape) <?> "literal character")

textLiteral :: Stream s m Char => ParsecT s u m String
textLiteral = catMaybes <$> between (char '"') (char '"' <?> "end of string") (many piece) <?> "literal string"
  where
    piece = (Just <$> plain '"') <|> (char '\\' >> ((Nothing <$ (gap <|> char '&')) <|> (Just <$> escape)))
      <?> "string character"
    gap = many1 space >> (char '\\' <?> "end of string gap")

plain :: Stream s m Char => Char -> ParsecT s u m Char
plain quote = satisfy (\c -> c /= quote && c /= '\\' && c > '\SUB')

escape :: Stream s m Char => ParsecT s u m Char
escape = choice [lettered, numbered, named, control] <?> "escape code"
  where
    lettered = choice (zipWith (\name c -> c <$ char name) "abfnrtv\\\"'" "\a\b\f\n\r\t\v\\\"'")
    numbered = choice [decimalDigits, char 'o' >> digitsIn 8 octDigit, char 'x' >> digitsIn 16 hexDigit] >>= \code ->
      if code > 0x10FFFF then fail "invalid numerical escape sequence" else return (chr (fromInteger code))
    named = choice [try (c <$ string name)
      | (name, c) <- sortOn (negate . length . fst) (("DEL", '\DEL') : zip names ['\NUL' ..])]
    names = words
      "NUL SOH STX ETX EOT ENQ ACK BEL BS HT LF VT FF CR SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC FS GS RS US SP"
    control = char '^' >> (\c -> chr (ord c - ord '@')) <$> upper
