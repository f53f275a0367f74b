-- | Parsers of 'Text'.
module Text.Parsec.Text (Parser, GenParser, parseFromFile) where

import Data.Text (Text)
import qualified Data.Text.IO as Input
import Text.Parsec.Error
import Text.Parsec.Prim

type Parser = Parsec Text ()
type GenParser u = Parsec Text u

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile p path = parse p path <$> Input.readFile path
