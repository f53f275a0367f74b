{-# LANGUAGE LambdaCase, NoImplicitPrelude #-}

-- | Haskell's tokens, as 'Read' sees them.
module Hsc.Read.Lexer where

import Hsc.Base
import Hsc.Char
import Hsc.Classes
import Hsc.List
import Hsc.Monad
import Hsc.Num
import Hsc.Prim hiding (Symbol)
import Hsc.Read.Number
import Hsc.Read.Scanner
import Hsc.Show

data Lexeme = Char Char | String String | Punc String | Ident String | Symbol String | Number Number | EOF
  deriving (Eq, Show)

-- | The token that starts here, with no space before it.
scanLexeme :: Scanner Lexeme
scanLexeme = scanAhead >>= \case
  [] -> pure EOF
  c : _
    | c == '\'' -> scanChar c >> Char <$> (scanEscape <|> plainChar c) <* scanChar c
    | c == '"' -> scanChar c >> String <$> stringBody []
    | isSpecial c -> Punc [c] <$ scanChar c
    | isDigit c -> Number <$> scanNumber
    | isAlpha c || c == '_' -> Ident <$> scanWhile isIdentifierChar id
    | isSymbolChar c -> operator <$> scanWhile isSymbolChar id
    | otherwise -> empty
  where
    operator name = if elemList name (words ".. :: = \\ | <- -> @ ~ =>") then Punc name else Symbol name
{-# NOINLINE scanLexeme #-}

isSpecial :: Char -> Bool
isSpecial c = elemList c ",;()[]{}`"

isSymbolChar :: Char -> Bool
isSymbolChar c = not (isSpecial c) && case generalCategory c of
  DashPunctuation -> True
  OtherPunctuation -> c /= '\'' && c /= '"'
  ConnectorPunctuation -> c /= '_'
  _ -> isSymbol c

plainChar :: Char -> Scanner Char
plainChar quote = scanIf (\c -> c /= quote && c /= '\\')

-- | The rest of a string literal, given what has been read of it in reverse.
stringBody :: String -> Scanner String
stringBody done = scanAhead >>= \case
  '"' : _ -> reverse done <$ scanChar '"'
  '\\' : '&' : _ -> scanText "\\&" >> stringBody done
  '\\' : c : _ | isSpace c -> scanChar '\\' >> scanSpaces >> scanChar '\\' >> stringBody done
  _ -> scanCharacter >>= \c -> stringBody (c : done)

-- | One character of a literal.
scanCharacter :: Scanner Char
scanCharacter = scanIf (/= '\\') <|> scanEscape

scanEscape :: Scanner Char
scanEscape = scanChar '\\' >> (scanIf (`elemList` "\\\"'") <|> control <|> numeric <|> named)
  where
    control = scanChar '^' >> fmap (\c -> unsafeChr (ord c - ord '@')) (scanIf (isBetween '@' '_'))
    numeric = do
      code <- prefixed 'x' 16 <|> prefixed 'o' 8 <|> scanNatural 10
      if code <= 0x10FFFF then pure (unsafeChr (fromInteger code)) else empty
    prefixed letter base = scanIf (\c -> foldAscii c == letter) >> scanNatural base
    -- SOH comes before SO, as it must.
    named = foldrList (\(name, code) others -> unsafeChr code <$ scanText name <|> others) empty names
    names = ("DEL", 127) : zip asciiTab (iterate (+ 1) 0) ++ zip (map (: []) escapeLetters) (iterate (+ 1) 7)
{-# NOINLINE scanEscape #-}

lex :: ReadS String
lex = scannerToReadS (scanSpaces >> scanSource scanLexeme)

readLitChar :: ReadS Char
readLitChar = scannerToReadS (scanCharacter <* emptyEscapes)

lexLitChar :: ReadS String
lexLitChar = scannerToReadS (scanSource scanCharacter <* emptyEscapes)

emptyEscapes :: Scanner ()
emptyEscapes = Scanner (\count text -> scanFrom ((scanText "\\&" >> emptyEscapes) <|> pure ()) count text)

lexDigits :: ReadS String
lexDigits = scannerToReadS (scanSource (scanDigits 10))
