-- | Conversion from text, with helpers for writing instances.
module GHC.Read
  ( Read (..), ReadS, lex, lexLitChar, readLitChar, lexDigits, lexP, expectP, paren, parens, list, choose
  , readListDefault, readListPrecDefault, readParen, readField, readFieldHash, readSymField, readNumber
  ) where

import Hsc.Read
import Hsc.Read.Lexer
import Hsc.Read.Prec

list :: ReadPrec a -> ReadPrec [a]
list = listOf

-- | Goes on with the parsers that are named by the next token.
choose :: [(String, ReadPrec a)] -> ReadPrec a
choose options = lexP >>= \token -> choice [parser | (name, parser) <- options, token `elem` [Ident name, Symbol name]]

readField, readFieldHash, readSymField :: String -> ReadPrec a -> ReadPrec a
readField name = afterTokens [Ident name]
readFieldHash name = afterTokens [Ident name, Symbol "#"]
readSymField name = afterTokens [Punc "(", Symbol name, Punc ")"]

afterTokens :: [Lexeme] -> ReadPrec a -> ReadPrec a
afterTokens name value = mapM_ expectP (name ++ [Punc "="]) >> value

readNumber :: Num a => (Lexeme -> ReadPrec a) -> ReadPrec a
readNumber convert =
  parens (lexP >>= \token -> if token == Symbol "-" then prec 6 (negate <$> (lexP >>= convert)) else convert token)
