-- | The common ways of putting parsers together.
module Text.Parsec.Combinator
  ( choice, count, between, option, optionMaybe, optional, skipMany1, many1, sepBy, sepBy1, endBy, endBy1, sepEndBy
  , sepEndBy1, chainl, chainl1, chainr, chainr1, eof, notFollowedBy, manyTill, lookAhead, anyToken, parserTrace
  , parserTraced
  ) where

import Control.Monad
import Debug.Trace (traceM)
import Text.Parsec.Prim

choice :: Stream s m t => [ParsecT s u m a] -> ParsecT s u m a
choice = foldr (<|>) parserZero

count :: Stream s m t => Int -> ParsecT s u m a -> ParsecT s u m [a]
count = replicateM

between :: Stream s m t => ParsecT s u m open -> ParsecT s u m close -> ParsecT s u m a -> ParsecT s u m a
between open close p = open *> p <* close

option :: Stream s m t => a -> ParsecT s u m a -> ParsecT s u m a
option absent p = p <|> return absent

optionMaybe :: Stream s m t => ParsecT s u m a -> ParsecT s u m (Maybe a)
optionMaybe = option Nothing . fmap Just

optional, skipMany1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m ()
optional = option () . void
skipMany1 p = p >> skipMany p

sepBy, sepBy1, endBy, endBy1, sepEndBy, sepEndBy1, manyTill
  :: Stream s m t => ParsecT s u m a -> ParsecT s u m end -> ParsecT s u m [a]
sepBy p = option [] . sepBy1 p
sepBy1 p separator = liftM2 (:) p (many (separator >> p))
endBy p separator = many (p <* separator)
endBy1 p separator = many1 (p <* separator)
sepEndBy p = option [] . sepEndBy1 p
sepEndBy1 p separator = liftM2 (:) p (option [] (separator >> sepEndBy p separator))
manyTill p end = go where go = ([] <$ end) <|> liftM2 (:) p go

chainl, chainr :: Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> a -> ParsecT s u m a
chainl p operator absent = option absent (chainl1 p operator)
chainr p operator absent = option absent (chainr1 p operator)

chainl1, chainr1 :: Stream s m t => ParsecT s u m a -> ParsecT s u m (a -> a -> a) -> ParsecT s u m a
chainl1 p operator = p >>= extend
  where extend left = option left (operator >>= \f -> p >>= extend . f left)
chainr1 p operator = chain
  where chain = p >>= \left -> option left (operator >>= \f -> f left <$> chain)

anyToken :: (Stream s m t, Show t) => ParsecT s u m t
anyToken = tokenPrim show (\position _ _ -> position) Just

eof :: (Stream s m t, Show t) => ParsecT s u m ()
eof = notFollowedBy anyToken <?> "end of input"

notFollowedBy :: (Stream s m t, Show a) => ParsecT s u m a -> ParsecT s u m ()
notFollowedBy p = try (option () (try p >>= unexpected . show))

parserTrace :: (Show t, Stream s m t) => String -> ParsecT s u m ()
parserTrace name = lookAhead (many anyToken) >>= \rest -> traceM (name ++ ": " ++ show rest)

parserTraced :: (Stream s m t, Show t) => String -> ParsecT s u m b -> ParsecT s u m b
parserTraced name p = parserTrace name >> (p <|> (traceM (name ++ " backtracked") >> fail name))
