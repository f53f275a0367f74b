-- | The interface of Parsec 2, whose parsers read lists.
module Text.ParserCombinators.Parsec (module Exports, pzero) where

import Text.Parsec as Exports hiding (Consumed (..), Parsec, ParsecT, Reply (..), Stream (..), crlf,
  endOfLine, modifyState)
import Text.Parsec.String as Exports
import Text.ParserCombinators.Parsec.Char as Exports (CharParser)

pzero :: GenParser t u a
pzero = parserZero
