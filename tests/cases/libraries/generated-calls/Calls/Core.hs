{-# LANGUAGE FlexibleInstances, GeneralizedNewtypeDeriving, ScopedTypeVariables #-}
-- | Calls a function on seeded arguments, some of them partly undefined, and describes as much of the result as is
-- defined. frontends/haskell/library/tools/compare_calls.py writes the programs that use this.
module Calls.Core where

import Control.DeepSeq (NFData)
import Control.Exception (SomeException, evaluate, try)
import Control.Monad (ap, forM, forM_, liftM, replicateM)
import Data.Bits (shiftR, xor)
import Data.List (foldl')
import Data.Ord (comparing)
import Data.Word (Word64)
import System.Environment (getArgs)
import System.IO

-- | Values are only ever undefined in a partial trial.
data Seed = Seed {isPartial :: !Bool, entropy :: !Word64}

mixed :: Int -> Seed -> Seed
mixed salt (Seed partial bits) = Seed partial (stir (stir (bits + fromIntegral salt + 0x9E3779B97F4A7C15)))
  where stir x = (x `xor` shiftR x 31) * 0xD6E8FEB86659FD93

newtype Gen a = Gen {drawn :: Seed -> a}

instance Functor Gen where fmap = liftM
instance Applicative Gen where { pure = Gen . const; (<*>) = ap }
instance Monad Gen where Gen first >>= next = Gen (\seed -> drawn (next (first (mixed 1 seed))) (mixed 2 seed))

below :: Int -> Gen Int
below limit = Gen (\seed -> fromIntegral (shiftR (entropy seed) 33) `mod` limit)

oneOf :: [Gen a] -> Gen a
oneOf options = below (length options) >>= (options !!)

among :: [a] -> Gen a
among = oneOf . map pure

several :: Gen a -> Gen [a]
several item = among [0, 1, 2, 3, 4, 5, 7, 12, 21] >>= (`replicateM` item)

-- | Undefined once in so many times, in a partial trial.
seldomUndefined :: Int -> Gen a -> Gen a
seldomUndefined odds value = Gen $ \seed ->
  if isPartial seed && drawn (below odds) (mixed 3 seed) == 0 then errorWithoutStackTrace "argument"
  else drawn value seed

-- | A value's description, which is as lazy as the value.
data View = View String [View]

atom :: Show a => a -> View
atom x = let text = take 400 (show x) in length text `seq` View text []

class Arbitrary a where
  arbitrary :: Gen a

-- | The seed is for the arguments of any functions within.
class Viewed a where
  view :: Seed -> a -> View

instance (Arbitrary a, Viewed a, Viewed b) => Viewed (a -> b) where
  view seed f = let x = drawn arbitrary (mixed 4 seed) in View "->" [view seed x, view (mixed 5 seed) (f x)]

-- | Most functions look at all of their argument, and the others at none of it.
instance {-# OVERLAPPABLE #-} (Viewed a, Arbitrary b) => Arbitrary (a -> b) where
  arbitrary = Gen $ \seed x ->
    drawn arbitrary $! if drawn (below 4) seed == 0 then mixed 6 seed else digest 12 (mixed 7 seed) (view seed x)

digest :: Int -> Seed -> View -> Seed
digest 0 seed _ = seed
digest depth seed (View label parts) = foldl' (digest (depth - 1)) (digestText seed label) parts

digestText :: Seed -> String -> Seed
digestText = foldl' (\seed c -> mixed (fromEnum c) seed)

-- | Stands for a type variable that has no constraint.
newtype Value = Value Int deriving (NFData)

instance Arbitrary Value where arbitrary = seldomUndefined 8 (Value <$> below 100)
instance Viewed Value where view _ (Value n) = atom n

instance Arbitrary (Value -> Value -> Ordering) where
  arbitrary = (\classes -> comparing (\(Value n) -> n `mod` (classes + 2))) <$> below 9

-- | Stands for one that is compared. Equal keys can be told apart, which shows which of them a function keeps.
newtype Key = Key Int deriving (Show, NFData)

instance Eq Key where a == b = compare a b == EQ
instance Ord Key where compare = comparing (\(Key n) -> n `div` 2)
instance Arbitrary Key where arbitrary = Key <$> below 24
instance Viewed Key where view _ (Key n) = atom n

rendered :: Int -> View -> IO String
rendered 0 _ = return "..."
rendered depth described = try (evaluate described) >>= \outcome -> case outcome of
  Left (_ :: SomeException) -> return "_|_"
  Right (View label []) -> return label
  Right (View ":" [x, rest]) -> (\a b -> a ++ ':' : b) <$> rendered (depth `div` 2) x <*> rendered (depth - 1) rest
  Right (View label parts) -> (\texts -> '(' : unwords (label : texts) ++ ")") <$> mapM (rendered (depth - 1)) parts

data Call = Call String (Seed -> View)

call :: Viewed f => String -> f -> Call
call name f = Call name (`view` f)

-- | The arguments are a seed, a number of trials, and "each" to print every trial instead of a digest of them all.
runCalls :: [Call] -> IO ()
runCalls calls = do
  hSetBuffering stdout LineBuffering
  seed : trials : detail <- getArgs
  forM_ calls $ \(Call name described) -> do
    let start partial = digestText (Seed partial (read seed)) name
    outcomes <- forM [1 .. read trials] (\n -> rendered 60 (described (mixed n (start (n `mod` 3 == 0)))))
    let summary = [show (entropy (foldl' digestText (start False) outcomes))]
    putStr (unlines [name ++ '\t' : text | text <- if null detail then summary else outcomes])
