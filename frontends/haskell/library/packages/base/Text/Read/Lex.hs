-- | Haskell's tokens, as 'Read' sees them.
module Text.Read.Lex
  ( Lexeme (..), Number, numberToInteger, numberToFixed, numberToRational, numberToRangedRational
  , lex, expect, hsLex, lexChar, readBinP, readIntP, readOctP, readDecP, readHexP, isSymbolChar
  ) where

import Control.Monad (guard)
import Hsc.Read.Lexer hiding (lex)
import Hsc.Read.Number
import Hsc.Read.Parser
import Hsc.Read.Scanner
import Prelude hiding (lex)

lex :: ReadP Lexeme
lex = scannerToReadP (scanSpaces >> scanLexeme)

expect :: Lexeme -> ReadP ()
expect expected = lex >>= guard . (== expected)

hsLex :: ReadP String
hsLex = scannerToReadP (scanSpaces >> scanSource scanLexeme)

lexChar :: ReadP Char
lexChar = scannerToReadP (scanCharacter <* emptyEscapes)

-- | The whole part, and the given number of decimals as an integer.
numberToFixed :: Integer -> Number -> Maybe (Integer, Integer)
numberToFixed decimals (MkDecimal whole (Just fraction) Nothing) =
  Just (valueOfDigits 10 whole, valueOfDigits 10 (take (fromInteger decimals) (fraction ++ repeat 0)))
numberToFixed _ number = fmap (, 0) (numberToInteger number)

readIntP :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadP a
readIntP base isValid value = scannerToReadP $ do
  digits <- scanWhile isValid value
  guard (not (null digits))
  pure (foldl' (\higher digit -> higher * base + fromIntegral digit) 0 digits)

inBase :: Num a => Int -> ReadP a
inBase base = scannerToReadP (fromInteger <$> scanNatural base)

readBinP, readOctP, readDecP, readHexP :: (Eq a, Num a) => ReadP a
readBinP = inBase 2
readOctP = inBase 8
readDecP = inBase 10
readHexP = inBase 16
