{-# LANGUAGE BangPatterns, GADTs, RankNTypes, ScopedTypeVariables #-}

-- What every generated file starts with. A value is printed part by part, with `_` for each part that is a bottom, so
-- the output shows how lazy a program is, but not which of two failures came first.
module Main (main) where

import Control.Exception
import Control.Monad
import Data.IORef
import Data.List (foldl', sortBy, unfoldr)
import Data.Maybe
import Data.Ord (comparing)

type Fun a b = a -> b
type List a = [a]
type Pair a b = (a, b)

data Tree a = Leaf | Node (Tree a) a (Tree a)
data Strict a = Strict !Int !a
data Some = forall a. Value a => Some a
newtype State a = State {runState :: Int -> (a, Int)}
newtype Church a = Church (forall r. (a -> r -> r) -> r -> r)

data Witness a where
  IsInt :: Witness Int
  IsBool :: Witness Bool
  IsOther :: Witness a

newtype Oops = Oops Int deriving Show

instance Exception Oops

class Value a where
  sample :: Int -> a
  measure :: a -> Int
  blend :: a -> a -> a
  blend x y = if even (measure x) then x else y
  witness :: Witness a
  witness = IsOther
  parts :: a -> IO ()
  parts = emit . measure

instance Value Int where
  sample = id
  measure = id
  blend = (-)
  witness = IsInt

instance Value Bool where
  sample = odd
  measure = fromEnum
  blend = (&&)
  witness = IsBool

instance Value Integer where
  sample n = toInteger n * 4611686018427387904
  measure n = fromInteger (n `mod` 1000003)
  blend = (+)

instance Value Double where
  sample n = fromIntegral n / 4
  measure x = if abs x < 1e9 then truncate (x * 8) else 1

instance Value a => Value [a] where
  sample n = map sample [1 .. n `mod` 4]
  measure = foldr (\x rest -> measure x + 3 * rest) 0
  blend = (++)
  parts [] = putStr "[]"
  parts (x : rest) = observe x >> putStr ":" >> observe rest

instance Value a => Value (Maybe a) where
  sample n = if even n then Just (sample n) else Nothing
  measure = maybe 0 measure
  blend = mplus
  parts = maybe (putStr "N") (\x -> putStr "J" >> observe x)

instance (Value a, Value b) => Value (a, b) where
  sample n = (sample n, sample (n + 1))
  measure = measure . fst
  blend ~(a, b) (c, d) = (blend a c, blend d b)
  parts (a, b) = putStr "P" >> observe a >> observe b

instance (Value a, Value b) => Value (a -> b) where
  sample n x = sample (n + measure x)
  measure f = measure (f (sample 2))
  blend f g x = blend (f x) (g x)
  parts f = putStr "F" >> observe (f (sample 1)) >> observe (f undefined)

instance Value a => Value (Tree a) where
  sample n = if even n then Node Leaf (sample n) Leaf else Leaf
  measure = foldTree (\l x r -> l + measure x - r) 1
  parts Leaf = putStr "L"
  parts (Node l x r) = putStr "T" >> observe l >> observe x >> observe r

instance Value a => Value (Strict a) where
  sample n = Strict n (sample n)
  measure (Strict n _) = n
  parts (Strict n x) = emit n >> observe x

instance Value Some where
  sample n = if even n then Some n else Some [Just (odd n)]
  measure (Some x) = measure x
  parts (Some x) = observe x

instance Functor State where
  fmap = liftM

instance Applicative State where
  pure x = State (\s -> (x, s))
  (<*>) = ap

instance Monad State where
  m >>= k = State (\s -> let (x, t) = runState m s in runState (k x) t)

foldTree :: (b -> a -> b -> b) -> b -> Tree a -> b
foldTree _ z Leaf = z
foldTree f z (Node l x r) = f (foldTree f z l) x (foldTree f z r)

{-# NOINLINE both #-}
both :: (Value a, Value b) => (forall x. Value x => x -> x) -> (a, b) -> (a, b)
both f (a, b) = (f a, f b)

-- Polymorphic recursion, which no specialiser can finish.
nest :: Value a => Int -> a -> Int
nest n x = if n <= 0 then measure x else nest (n - 1) (x, [x])

{-# NOINLINE opaque #-}
opaque :: a -> a
opaque x = x

emit :: Int -> IO ()
emit n = n `seq` putStr (show n ++ " ")

-- Handles every failure but an `Oops`.
orElse :: IO a -> IO a -> IO a
orElse = flip (handleJust isBottom . const)
  where isBottom e = guard (isNothing (fromException e :: Maybe Oops))

observe :: Value a => a -> IO ()
observe x = (evaluate x >>= parts) `orElse` putStr "_"

program :: Value a => IO a -> IO ()
program action = do
  ((action >>= observe) `orElse` putStr "failed") `catch` \(Oops n) -> putStr "oops " >> observe n
  putStrLn ""
