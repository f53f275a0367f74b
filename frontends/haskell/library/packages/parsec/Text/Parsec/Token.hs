-- | Parsers for the tokens of a language that is described by a record.
module Text.Parsec.Token (LanguageDef, GenLanguageDef (..), TokenParser, GenTokenParser (..), makeTokenParser) where

import Control.Monad (void)
import Data.Char (isAlpha, isSpace, toLower, toUpper)
import Data.Functor.Identity
import Text.Parsec.Char
import Text.Parsec.Combinator
import Text.Parsec.Prim
import Text.Parsec.Token.Literal

type LanguageDef u = GenLanguageDef String u Identity
type TokenParser u = GenTokenParser String u Identity

data GenLanguageDef s u m = LanguageDef
  { commentStart, commentEnd, commentLine :: String
  , nestedComments :: Bool
  , identStart, identLetter, opStart, opLetter :: ParsecT s u m Char
  , reservedNames, reservedOpNames :: [String]
  , caseSensitive :: Bool
  }

data GenTokenParser s u m = TokenParser
  { identifier :: ParsecT s u m String
  , reserved :: String -> ParsecT s u m ()
  , operator :: ParsecT s u m String
  , reservedOp :: String -> ParsecT s u m ()
  , charLiteral :: ParsecT s u m Char
  , stringLiteral :: ParsecT s u m String
  , natural, integer :: ParsecT s u m Integer
  , float :: ParsecT s u m Double
  , naturalOrFloat :: ParsecT s u m (Either Integer Double)
  , decimal, hexadecimal, octal :: ParsecT s u m Integer
  , symbol :: String -> ParsecT s u m String
  , lexeme :: forall a. ParsecT s u m a -> ParsecT s u m a
  , whiteSpace :: ParsecT s u m ()
  , parens, braces, angles, brackets, squares :: forall a. ParsecT s u m a -> ParsecT s u m a
  , semi, comma, colon, dot :: ParsecT s u m String
  , semiSep, semiSep1, commaSep, commaSep1 :: forall a. ParsecT s u m a -> ParsecT s u m [a]
  }

makeTokenParser :: forall s u m. Stream s m Char => GenLanguageDef s u m -> GenTokenParser s u m
makeTokenParser language = TokenParser
  { identifier = unreserved "word" isKeyword (word identStart identLetter <?> "identifier")
  , reserved = \name -> whole (keyword name) identLetter name
  , operator = unreserved "operator" (`elem` reservedOpNames language) (word opStart opLetter <?> "operator")
  , reservedOp = \name -> whole (string name) opLetter name
  , charLiteral = spaced characterLiteral <?> "character"
  , stringLiteral = spaced textLiteral
  , natural = spaced naturalLiteral <?> "natural"
  , integer = spaced (spaced sign <*> naturalLiteral) <?> "integer"
  , float = spaced floatLiteral <?> "float"
  , naturalOrFloat = spaced numberLiteral <?> "number"
  , decimal = decimalDigits, hexadecimal = hexadecimalDigits, octal = octalDigits
  , symbol = mark, lexeme = spaced, whiteSpace = blanks
  , parens = inside "(" ")", braces = inside "{" "}", angles = inside "<" ">", brackets = inside "[" "]", squares =
    inside "[" "]"
  , semi = mark ";", comma = mark ",", colon = mark ":", dot = mark "."
  , semiSep = (`sepBy` mark ";"), semiSep1 = (`sepBy1` mark ";"), commaSep = (`sepBy` mark ","), commaSep1 =
    (`sepBy1` mark ",")
  }
  where
    blanks = skipBlanks language
    spaced :: ParsecT s u m a -> ParsecT s u m a
    spaced p = p <* blanks
    mark = spaced . string
    inside :: String -> String -> ParsecT s u m a -> ParsecT s u m a
    inside open close = between (mark open) (mark close)
    word first others = (:) <$> first language <*> many (others language)
    unreserved kind isReserved p = spaced $ try $
      p >>= \name -> if isReserved name then unexpected ("reserved " ++ kind ++ " " ++ show name) else return name
    whole p continuation name = spaced (try (p >> (notFollowedBy (continuation language) <?> "end of " ++ show name)))
    folded = if caseSensitive language then id else map toLower
    isKeyword name = folded name `elem` map folded (reservedNames language)
    keyword name = if caseSensitive language then string name else mapM (\c -> eitherCase c <?> show name) name
    eitherCase c = if isAlpha c then char (toLower c) <|> char (toUpper c) else char c

skipBlanks :: Stream s m Char => GenLanguageDef s u m -> ParsecT s u m ()
skipBlanks language = skipMany (choice (skipMany1 (satisfy isSpace) : comments) <?> "")
  where
    (start, end) = (commentStart language, commentEnd language)
    comments = [toEndOfLine | not (null (commentLine language))] ++ [block | not (null start)]
    toEndOfLine = try (string (commentLine language)) >> skipMany (satisfy (/= '\n'))
    block = try (string start) >> rest
    rest = void (try (string end)) <|> (choice ([block | nestedComments language] ++ plain) >> rest)
      <?> "end of comment"
    plain = [skipMany1 (noneOf (start ++ end)), void (oneOf (start ++ end))]
