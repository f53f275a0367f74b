-- | Removing repeated elements from lists, faster than by equality alone.
module Data.Containers.ListUtils (nubOrd, nubOrdOn, nubInt, nubIntOn) where

import qualified Data.IntSet as IntSet
import qualified Data.Set as Set

nubOrd :: Ord a => [a] -> [a]
nubOrd = nubOrdOn id

nubOrdOn :: Ord key => (a -> key) -> [a] -> [a]
nubOrdOn = firstOfEach Set.member Set.insert Set.empty

nubInt :: [Int] -> [Int]
nubInt = nubIntOn id

nubIntOn :: (a -> Int) -> [a] -> [a]
nubIntOn = firstOfEach IntSet.member IntSet.insert IntSet.empty

firstOfEach :: (key -> set -> Bool) -> (key -> set -> set) -> set -> (a -> key) -> [a] -> [a]
firstOfEach member insert none keyOf = go none
  where
    go _ [] = []
    go seen (x : xs) = let key = keyOf x in if member key seen then go seen xs else x : go (insert key seen) xs
