-- | Conversion from text.
module Text.Read
  ( Read (..), ReadS, reads, read, readParen, lex, module Text.ParserCombinators.ReadPrec
  , Lexeme (..), lexP, parens, readListDefault, readListPrecDefault, readEither, readMaybe
  ) where

import Hsc.Read
import Hsc.Read.Lexer
import Text.ParserCombinators.ReadPrec
