-- | The primitive parsers of Parsec 2.
module Text.ParserCombinators.Parsec.Prim (module Exports) where

import Text.ParserCombinators.Parsec as Exports
  ( State (..), GenParser, Parser, getInput, getParserState, getPosition, getState, label, labels, many, parse
  , parseFromFile
  , parseTest, pzero, runParser, setInput, setParserState, setPosition, setState, skipMany, token, tokenPrim
  , tokenPrimEx, tokens, try, unexpected, updateState, (<?>), (<|>) )
