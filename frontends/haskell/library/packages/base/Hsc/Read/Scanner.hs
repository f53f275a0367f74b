{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers with at most one result, which is all that a token needs. They count what they consume.
module Hsc.Read.Scanner where

import Hsc.Base
import Hsc.Classes
import Hsc.List
import Hsc.Monad
import Hsc.Num
import Hsc.Prim

type ReadS a = String -> [(a, String)]

data Scan a = Unscanned | Scanned a !Int String

newtype Scanner a = Scanner {scanFrom :: Int -> String -> Scan a}

instance Functor Scanner where
  fmap = liftM

instance Applicative Scanner where
  pure x = Scanner (Scanned x)
  (<*>) = ap

instance Monad Scanner where
  first >>= next = Scanner $ \count text -> case scanFrom first count text of
    Unscanned -> Unscanned
    Scanned x count' rest -> scanFrom (next x) count' rest

-- | The second is tried only if the first fails.
instance Alternative Scanner where
  empty = Scanner (\_ _ -> Unscanned)
  first <|> second = Scanner $ \count text -> case scanFrom first count text of
    Unscanned -> scanFrom second count text
    found -> found

scannerToReadS :: Scanner a -> ReadS a
scannerToReadS scanner text = case scanFrom scanner 0 text of
  Unscanned -> []
  Scanned x _ rest -> [(x, rest)]

scanAhead :: Scanner String
scanAhead = Scanner (\count text -> Scanned text count text)

scanIf :: (Char -> Bool) -> Scanner Char
scanIf wanted = Scanner $ \count text -> case text of
  c : rest | wanted c -> Scanned c (count + 1) rest
  _ -> Unscanned

scanChar :: Char -> Scanner ()
scanChar c = void (scanIf (== c))

scanText :: String -> Scanner ()
scanText expected = foldrList (\c rest -> scanChar c >> rest) (pure ()) expected

-- | Converts the longest run of wanted characters.
scanWhile :: (Char -> Bool) -> (Char -> a) -> Scanner [a]
scanWhile wanted convert = Scanner go
  where
    go !count (c : rest) | wanted c = case go (count + 1) rest of
      Scanned others end left -> let !x = convert c in Scanned (x : others) end left
      Unscanned -> Unscanned
    go count text = Scanned [] count text

scanSpaces :: Scanner ()
scanSpaces = Scanner go
  where
    go !count (c : rest) | isSpace c = go (count + 1) rest
    go count text = Scanned () count text
{-# NOINLINE scanSpaces #-}

scanOptional :: Scanner a -> Scanner (Maybe a)
scanOptional scanner = fmap Just scanner <|> pure Nothing

-- | The text that a scanner consumes.
scanSource :: Scanner a -> Scanner String
scanSource scanner = Scanner $ \count text -> case scanFrom scanner count text of
  Unscanned -> Unscanned
  Scanned _ end rest -> Scanned (take (end - count) text) end rest
