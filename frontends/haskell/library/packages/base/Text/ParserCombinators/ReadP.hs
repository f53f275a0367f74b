-- | Parsers that follow all alternatives at once, and so never backtrack.
module Text.ParserCombinators.ReadP
  ( ReadP, get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1, skipSpaces
  , choice, count, between, option, optional, many, many1, skipMany, skipMany1, sepBy, sepBy1, endBy, endBy1
  , chainr, chainl, chainl1, chainr1, manyTill, ReadS, readP_to_S, readS_to_P
  ) where

import Control.Monad
import Hsc.Monad (empty, (<|>))
import Hsc.Read.Parser
import Hsc.Read.Scanner

infixr 5 +++, <++

get :: ReadP Char
get = nextChar

look :: ReadP String
look = remainingInput

pfail :: ReadP a
pfail = empty

(+++), (<++) :: ReadP a -> ReadP a -> ReadP a
(+++) = (<|>)
(<++) = preferLeft

-- | Also gives the text that was consumed.
gather :: ReadP a -> ReadP (String, a)
gather parser = ReadP (\k -> record [] (continueWith parser (\x -> Yield (\text -> k (text, x)) Stop)))
  where
    record :: String -> Process (String -> Process r) -> Process r
    record consumed process = case process of
      Consume next -> Consume (\c -> record (c : consumed) (next c))
      Inspect next -> Inspect (record consumed . next)
      Stop -> Stop
      Yield k next -> inParallel (k (reverse consumed)) (record consumed next)
      Finished _ -> errorWithoutStackTrace "do not use readS_to_P in gather!"

eof, skipSpaces :: ReadP ()
eof = look >>= guard . null
skipSpaces = scannerToReadP scanSpaces

satisfy :: (Char -> Bool) -> ReadP Char
satisfy wanted = mfilter wanted get

char :: Char -> ReadP Char
char c = satisfy (c ==)

string :: String -> ReadP String
string expected = scannerToReadP (expected <$ scanText expected)

munch, munch1 :: (Char -> Bool) -> ReadP String
munch wanted = scannerToReadP (scanWhile wanted id)
munch1 wanted = liftM2 (:) (satisfy wanted) (munch wanted)

choice :: [ReadP a] -> ReadP a
choice = foldr (+++) pfail

count :: Int -> ReadP a -> ReadP [a]
count = replicateM

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close inside = open *> inside <* close

option :: a -> ReadP a -> ReadP a
option absent parser = parser +++ pure absent

optional, skipMany, skipMany1 :: ReadP a -> ReadP ()
optional = option () . void
skipMany item = let go = pure () +++ (item >>= const go) in go
skipMany1 item = item >> skipMany item

many, many1 :: ReadP a -> ReadP [a]
many item = manyAfter item []
many1 item = item >>= \x -> manyAfter item [x]

-- | Keeps the items so far in reverse: the result that every item yields then costs nothing unless it is used.
manyAfter :: ReadP a -> [a] -> ReadP [a]
manyAfter item done = pure (reverse done) +++ (item >>= \x -> manyAfter item (x : done))

sepBy, sepBy1, endBy, endBy1 :: ReadP a -> ReadP sep -> ReadP [a]
sepBy item separator = option [] (sepBy1 item separator)
sepBy1 item separator = item >>= \x -> manyAfter (separator >> item) [x]
endBy item separator = many (item <* separator)
endBy1 item separator = many1 (item <* separator)

chainl, chainr :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainl item operator absent = option absent (chainl1 item operator)
chainr item operator absent = option absent (chainr1 item operator)

chainl1, chainr1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainl1 item operator = item >>= continue
  where
    continue left = option left (operator >>= \f -> item >>= continue . f left)
chainr1 item operator = item >>= \left -> option left (operator >>= \f -> f left <$> chainr1 item operator)

manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill item end = go []
  where
    go done = (reverse done <$ end) <++ (item >>= \x -> go (x : done))
