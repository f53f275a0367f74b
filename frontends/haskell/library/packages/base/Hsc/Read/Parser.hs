{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that follow all alternatives at once: Claessen, "Parallel Parsing Processes" (2004).
module Hsc.Read.Parser where

import Hsc.Base
import Hsc.Classes
import Hsc.Monad
import Hsc.Num
import Hsc.Prim
import Hsc.Read.Scanner

-- | What a parser does next.
data Process r
  = Consume (Char -> Process r)
  | Inspect (String -> Process r)
  | Stop
  | Yield r (Process r)
  | -- | Results, at least one, that were found by running ahead.
    Finished [(r, String)]

runProcess :: Process r -> ReadS r
runProcess process text = case process of
  Consume next | c : rest <- text -> runProcess (next c) rest
  Inspect next -> runProcess (next text) text
  Yield x next -> (x, text) : runProcess next text
  Finished results -> results
  _ -> []

finished :: [(r, String)] -> Process r
finished [] = Stop
finished results = Finished results

inParallel :: Process r -> Process r -> Process r
inParallel left right = case (left, right) of
  (Yield x next, _) -> Yield x (inParallel next right)
  (_, Yield x next) -> Yield x (inParallel left next)
  (Stop, _) -> right
  (_, Stop) -> left
  (Consume f, Consume g) -> Consume (\c -> inParallel (f c) (g c))
  (Finished xs, Finished ys) -> Finished (xs ++ ys)
  (Finished xs, _) -> Inspect (\text -> Finished (xs ++ runProcess right text))
  (_, Finished ys) -> Inspect (\text -> Finished (runProcess left text ++ ys))
  _ -> Inspect (\text -> inParallel (seeing text left) (seeing text right))
  where
    seeing :: String -> Process r -> Process r
    seeing text (Inspect next) = next text
    seeing _ process = process

newtype ReadP a = ReadP (forall r. (a -> Process r) -> Process r)

continueWith :: ReadP a -> (a -> Process r) -> Process r
continueWith (ReadP parser) = parser

instance Functor ReadP where
  fmap f parser = ReadP (\k -> continueWith parser (k . f))

instance Applicative ReadP where
  pure x = ReadP (\k -> k x)
  (<*>) = ap
  (*>) = (>>)

instance Monad ReadP where
  parser >>= next = ReadP (\k -> continueWith parser (\x -> continueWith (next x) k))

instance MonadFail ReadP where
  fail _ = empty

instance Alternative ReadP where
  empty = ReadP (\_ -> Stop)
  (<|>) = eitherParser

-- | Kept out of line, as inlining it would copy the continuation at every choice.
eitherParser :: ReadP a -> ReadP a -> ReadP a
eitherParser left right = ReadP (\k -> inParallel (continueWith left k) (continueWith right k))
{-# NOINLINE eitherParser #-}

instance MonadPlus ReadP

nextChar :: ReadP Char
nextChar = ReadP Consume

remainingInput :: ReadP String
remainingInput = ReadP Inspect

skipThen :: Int -> Process r -> Process r
skipThen count next = if count == 0 then next else Consume (\_ -> skipThen (count - 1) next)

scannerToReadP :: Scanner a -> ReadP a
scannerToReadP scanner = ReadP (\k -> Inspect (\text -> case scanFrom scanner 0 text of
  Unscanned -> Stop
  Scanned x count _ -> skipThen count (k x)))
{-# NOINLINE scannerToReadP #-}

alone :: ReadP a -> Process a
alone parser = continueWith parser (\x -> Yield x Stop)

-- | Runs the left parser ahead to its first result, and uses the right one only if there is none.
preferLeft :: forall a. ReadP a -> ReadP a -> ReadP a
preferLeft left right = remainingInput >>= probe 0 (alone left)
  where
    probe :: Int -> Process a -> String -> ReadP a
    probe !count process text = case process of
      Consume next | c : rest <- text -> probe (count + 1) (next c) rest
      Inspect next -> probe count (next text) text
      Yield _ _ -> ReadP (\k -> skipThen count (resume k process))
      Finished _ -> ReadP (\k -> resume k process)
      _ -> right
{-# NOINLINE preferLeft #-}

-- | Gives each result of a process to a continuation.
resume :: (a -> Process r) -> Process a -> Process r
resume k process = case process of
  Consume next -> Consume (resume k . next)
  Inspect next -> Inspect (resume k . next)
  Stop -> Stop
  Yield x next -> inParallel (k x) (resume k next)
  Finished results -> finished (concatMapList (\(x, rest) -> runProcess (k x) rest) results)

readP_to_S :: ReadP a -> ReadS a
readP_to_S parser = runProcess (alone parser)
{-# NOINLINE readP_to_S #-}

readS_to_P :: ReadS a -> ReadP a
readS_to_P parse = ReadP (\k -> Inspect (resume k . finished . parse))
