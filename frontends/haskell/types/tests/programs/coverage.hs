{-# LANGUAGE DataKinds, GADTs, LambdaCase, MultiWayIf, PatternSynonyms, TypeFamilies, ViewPatterns #-}
{-# OPTIONS_GHC -Wall -Werror #-}
module Coverage where

import Control.Exception
import Data.Type.Equality
import Data.Void

data E a where
  I :: Int -> E Int
  B :: Bool -> E Bool
  P :: E a -> E [a]

anyIndex :: E a -> Int
anyIndex (I n) = n -- error: not matched: `B _`, `P _`

oneIndex :: E Int -> Int
oneIndex (I n) = n
oneIndex _ = 0 -- error: redundant clause

sameIndex :: E a -> E a -> Int
sameIndex (I _) (I _) = 1
sameIndex (B _) (B _) = 2
sameIndex (P _) other = case other of P _ -> 3

nested :: Maybe (E [Int]) -> Int
nested Nothing = 0
nested (Just (P (I n))) = n

type family Index a where Index Char = Bool

reduced :: E (Index Char) -> Bool
reduced (B b) = b

impossible :: Int :~: Bool -> a
impossible = \case {}

possible :: Bool -> a
possible b = case b of {} -- error: this `case` is incomplete

data S = Never !Void | Lazily Void | Always

strictField :: S -> Int
strictField Always = 1 -- error: not matched: `Lazily _`

pattern Yes, No :: Bool
pattern Yes = True
pattern No = False
{-# COMPLETE Yes, No #-}

both, one :: Bool -> Int
both Yes = 1
both No = 0
one Yes = 1 -- error: not matched: `No`

viewed :: [a] -> Int
viewed (reverse -> []) = 0
viewed (reverse -> _ : _) = 1

atTwoTypes :: SomeException -> Int
atTwoTypes e
  | Just (_ :: ErrorCall) <- fromException e = 1
  | Just (_ :: ArithException) <- fromException e = 2
  | otherwise = 3

guards :: Maybe Int -> Int
guards m
  | Just x <- m = x
  | Nothing <- m = 0
  | otherwise = 1 -- error: redundant guard

choice :: Int -> Int
choice n = if | n > 0 -> 1 | n < 0 -> 2 -- error: all the guards may fail

outer :: Maybe Int -> Bool -> Int
outer Nothing _ = 0
outer m b = case (m, b) of
  (Just n, True) -> n
  (_, False) -> 0

literals :: String -> Int -> Int
literals "a" 1 = 1
literals "a" 1 = 2 -- error: redundant clause
literals "" _ = 3
literals (_ : _) _ = 4

binding :: Maybe Int -> Int
binding m = let Just n = m in n -- error: not matched: `Nothing`

newtype Wrapped = Wrapped [Int]

inside :: Wrapped -> Int
inside = \(Wrapped [n]) -> n -- error: `Wrapped (_ : _ : _)`

data R = R {field :: Int} | Fieldless

update :: R -> R
update r = r {field = 1} -- error: it fails for `Fieldless`
