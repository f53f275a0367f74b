-- | Conversion from text, with helpers for writing instances.
module GHC.Read
  ( Read (..), ReadS, lex, lexLitChar, readLitChar, lexDigits, lexP, expectP, paren, parens, list, choose
  , readListDefault, readListPrecDefault, readParen
  ) where

import Hsc.Read
import Hsc.Read.Lexer
import Hsc.Read.Prec

list :: ReadPrec a -> ReadPrec [a]
list = listOf

-- | Goes on with the parsers that are named by the next token.
choose :: [(String, ReadPrec a)] -> ReadPrec a
choose options = lexP >>= \token -> choice [parser | (name, parser) <- options, token `elem` [Ident name, Symbol name]]
