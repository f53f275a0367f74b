-- | Monadic parser combinators.
module Text.Parsec (module Exports) where

import Text.Parsec.Char as Exports
import Text.Parsec.Combinator as Exports
import Text.Parsec.Error as Exports (ParseError, errorPos)
import Text.Parsec.Pos as Exports hiding (initialPos, newPos, updatePosChar, updatePosString)
import Text.Parsec.Prim as Exports
