-- | Parsec 2's name for "Text.Parsec.Token".
module Text.ParserCombinators.Parsec.Token (module Text.Parsec.Token) where

import Text.Parsec.Token
