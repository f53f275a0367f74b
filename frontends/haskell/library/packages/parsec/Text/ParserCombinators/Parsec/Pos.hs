-- | Parsec 2's name for "Text.Parsec.Pos".
module Text.ParserCombinators.Parsec.Pos (module Text.Parsec.Pos) where

import Text.Parsec.Pos
