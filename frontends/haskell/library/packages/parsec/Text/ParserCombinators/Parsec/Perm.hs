-- | Parsec 2's name for the phrases whose parts may come in any order.
module Text.ParserCombinators.Parsec.Perm (module Text.Parsec.Perm) where

import Text.Parsec.Perm
