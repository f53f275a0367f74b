-- | Parsec 2's parsers of characters.
module Text.ParserCombinators.Parsec.Char (CharParser, module Text.Parsec.Char) where

import Text.Parsec.Char
import Text.Parsec.String

type CharParser u = GenParser Char u
