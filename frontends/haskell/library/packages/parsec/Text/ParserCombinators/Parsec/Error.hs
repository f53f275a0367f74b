-- | Parsec 2's name for "Text.Parsec.Error".
module Text.ParserCombinators.Parsec.Error (module Text.Parsec.Error) where

import Text.Parsec.Error
