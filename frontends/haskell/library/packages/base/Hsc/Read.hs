{-# LANGUAGE NoImplicitPrelude #-}

-- | Conversion from text.
module Hsc.Read where

import Hsc.Base
import Hsc.Char
import Hsc.Classes
import Hsc.Error
import Hsc.Float ()
import Hsc.List
import Hsc.Monad
import Hsc.Num
import Hsc.Prim hiding (Symbol)
import Hsc.Read.Lexer
import Hsc.Read.Number
import Hsc.Read.Parser
import Hsc.Read.Prec
import Hsc.Read.Scanner
import Hsc.Real

class Read a where
  readsPrec :: Int -> ReadS a
  readList :: ReadS [a]
  readPrec :: ReadPrec a
  readListPrec :: ReadPrec [a]
  readsPrec precedence = readPrec_to_S readPrec precedence
  readList = readPrec_to_S readListPrecDefault 0
  readPrec = readS_to_Prec readsPrec
  readListPrec = readS_to_Prec (\_ -> readList)
  {-# MINIMAL readsPrec | readPrec #-}

reads :: Read a => ReadS a
reads = readsPrec 0

readEither :: Read a => String -> Either String a
readEither text = onlyWholeParse (reads text)

onlyWholeParse :: [(a, String)] -> Either String a
onlyWholeParse parses = case filter (allList isSpace . snd) parses of
  [(x, _)] -> Right x
  [] -> Left "Prelude.read: no parse"
  _ -> Left "Prelude.read: ambiguous parse"

readMaybe :: Read a => String -> Maybe a
readMaybe text = either (const Nothing) Just (readEither text)

read :: Read a => String -> a
read text = either errorWithoutStackTrace id (readEither text)

readParen :: Bool -> ReadS a -> ReadS a
readParen required inside = if required then enclosed else anyDepth
  where
    anyDepth text = inside text ++ enclosed text
    enclosed text = [(x, rest) | ("(", start) <- lex text, (x, end) <- anyDepth start, (")", rest) <- lex end]

readListDefault :: Read a => ReadS [a]
readListDefault = readPrec_to_S readListPrec 0

readListPrecDefault :: Read a => ReadPrec [a]
readListPrecDefault = listOf readPrec

scanned :: Scanner a -> ReadPrec a
scanned = lift . scannerToReadP

lexP :: ReadPrec Lexeme
lexP = scanned (scanSpaces >> scanLexeme)

expectP :: Lexeme -> ReadPrec ()
expectP expected = scanned (scanSpaces >> scanLexeme >>= guard . (== expected))
{-# NOINLINE expectP #-}

-- | A character that is a token whatever follows it.
expectSpecial :: Char -> ReadPrec ()
expectSpecial c = scanned (scanSpaces >> scanChar c)
{-# NOINLINE expectSpecial #-}

paren, parens :: ReadPrec a -> ReadPrec a
paren inside = expectSpecial '(' >> reset inside <* expectSpecial ')'
parens inside = anyDepth
  where
    anyDepth = scanned scanSpaces >>= \_ -> inside +++ paren anyDepth
{-# NOINLINE parens #-}

listOf :: ReadPrec a -> ReadPrec [a]
listOf item = parens (expectSpecial '[' >> close [] +++ itemAfter [])
  where
    close done = reverse done <$ expectSpecial ']'
    itemAfter done = reset item >>= \x -> close (x : done) +++ (expectSpecial ',' >> itemAfter (x : done))
{-# NOINLINE listOf #-}

instance Read Char where
  readPrec = parens (do { Char c <- lexP; pure c })
  readListPrec = parens (do { String text <- lexP; pure text }) +++ readListPrecDefault
  readList = readListDefault

instance Read a => Read [a] where
  readPrec = readListPrec
  readListPrec = readListPrecDefault

instance Read () where
  readPrec = parens (paren (pure ()))

instance Read Lexeme where
  readPrec = lexP

-- Numbers define 'readsPrec' directly, so that 'read' does without the general parsers.

integralReadsPrec :: Num a => Int -> ReadS a
integralReadsPrec _ = scannerToReadS (fromInteger <$> scanInteger)

integralReadPrec :: Num a => ReadPrec a
integralReadPrec = scanned (fromInteger <$> scanInteger)

instance Read Int where
  readsPrec = integralReadsPrec
  readPrec = integralReadPrec
  readListPrec = readListPrecDefault

instance Read Word where
  readsPrec = integralReadsPrec
  readPrec = integralReadPrec
  readListPrec = readListPrecDefault

instance Read Integer where
  readsPrec = integralReadsPrec
  readPrec = integralReadPrec
  readListPrec = readListPrecDefault

instance Read Double where
  readsPrec _ = scannerToReadS (scanSigned scanUnsignedFloat)
  readPrec = scanned (scanSigned scanUnsignedFloat)
  readListPrec = readListPrecDefault

instance Read Float where
  readsPrec _ = scannerToReadS (scanSigned scanUnsignedFloat)
  readPrec = scanned (scanSigned scanUnsignedFloat)
  readListPrec = readListPrecDefault

instance (Integral a, Read a) => Read (Ratio a) where
  readPrec = parens (prec 7 ((%) <$> step readPrec <* expectP (Symbol "%") <*> step readPrec))
  readListPrec = readListPrecDefault

deriving instance Read Bool
deriving instance Read Ordering
deriving instance Read GeneralCategory
deriving instance Read a => Read (Maybe a)
deriving instance Read a => Read (NonEmpty a)
deriving instance Read a => Read (Solo a)
deriving instance (Read a, Read b) => Read (Either a b)

-- The parts of derived instances.

noVariant :: ReadPrec a
noVariant = pfail

orVariant :: ReadPrec a -> ReadPrec a -> ReadPrec a
orVariant = (+++)
{-# NOINLINE orVariant #-}

thenArgument, thenField :: Read a => ReadPrec (a -> b) -> ReadPrec b
thenArgument start = start <*> step readPrec
thenField start = start <*> reset readPrec

-- | Goes on to expect the tokens of a text, with any spacing.
thenLexemes :: ReadPrec a -> String -> ReadPrec a
thenLexemes start text = case scannerToReadS (scanSpaces >> scanLexeme) text of
  (token, rest) : _ | token /= EOF -> thenLexemes (start <* expectP token) rest
  _ -> start
{-# NOINLINE thenLexemes #-}
