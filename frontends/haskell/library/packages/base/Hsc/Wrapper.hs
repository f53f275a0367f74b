{-# LANGUAGE NoImplicitPrelude #-}

-- | Methods for small types: mainly 'Show' and 'Read' for a constructor of one field, without the field's name.
module Hsc.Wrapper where

import Hsc.Pure
import Hsc.Read
import Hsc.Read.Lexer (Lexeme (Ident))
import Hsc.Read.Prec

showsWrapper :: Show a => String -> Int -> a -> ShowS
showsWrapper name precedence x = showParen (precedence > 10) (showString name . showSpace . showsPrec 11 x)

readWrapper :: Read a => String -> (a -> b) -> ReadPrec b
readWrapper name wrap = parens (prec 10 (expectP (Ident name) >> wrap <$> step readPrec))

-- | 'toEnum' for a type of one value.
onlyValue :: a -> Int -> a
onlyValue value number = const value $! (toEnum number :: ())
