{-# LANGUAGE NoImplicitPrelude #-}

-- | A stable merge sort that starts from the runs already in order. It is lazy: the first k elements of n cost
-- O(n + k log n).
module Hsc.List.Sort (sort, sortBy, sortOn) where

import Hsc.Pure

sort :: Ord a => [a] -> [a]
sort = sortBy compare

sortOn :: Ord b => (a -> b) -> [a] -> [a]
sortOn key xs = map snd (sortBy (\(a, _) (b, _) -> compare a b) [k `seq` (k, x) | x <- xs, let k = key x])

sortBy :: forall a. (a -> a -> Ordering) -> [a] -> [a]
sortBy order list = mergeAll (runs list)
  where
    after :: a -> a -> Bool
    after x y = case order x y of { GT -> True; _ -> False }

    runs :: [a] -> [[a]]
    runs [] = [[]]
    runs (x : rest) = extend False x [] rest

    -- The first comparison in a run decides whether it falls or rises.
    extend :: Bool -> a -> [a] -> [a] -> [[a]]
    extend !isFalling x run (y : rest)
      | !falls <- x `after` y, null run || falls == isFalling = extend falls y (x : run) rest
    extend isFalling x run rest = let !whole = if isFalling then x : run else reverseOnto run [x] in whole : runs rest

    mergeAll :: [[a]] -> [a]
    mergeAll [sorted] = sorted
    mergeAll several = mergeAll (mergePairs several)

    mergePairs :: [[a]] -> [[a]]
    mergePairs (xs : ys : rest) = let !merged = merge xs ys in merged : mergePairs rest
    mergePairs short = short

    merge :: [a] -> [a] -> [a]
    merge left@(x : xs) right@(y : ys) = if x `after` y then y : merge left ys else x : merge xs right
    merge [] right = right
    merge left [] = left
