{-# LANGUAGE NoImplicitPrelude #-}

-- | Zipping four to seven lists.
module Hsc.List.Zips where

import Hsc.Pure

zip4 :: [a] -> [b] -> [c] -> [d] -> [(a, b, c, d)]
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> r) -> [a] -> [b] -> [c] -> [d] -> [r]
zipWith4 combine as bs cs = zipWith id (zipWith3 combine as bs cs)

unzip4 :: [(a, b, c, d)] -> ([a], [b], [c], [d])
unzip4 = foldr add ([], [], [], [])
  where
    add (a, b, c, d) ~(as, bs, cs, ds) = (a : as, b : bs, c : cs, d : ds)

zip5 :: [a] -> [b] -> [c] -> [d] -> [e] -> [(a, b, c, d, e)]
zip5 = zipWith5 (,,,,)

zipWith5 :: (a -> b -> c -> d -> e -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [r]
zipWith5 combine as bs cs ds = zipWith id (zipWith4 combine as bs cs ds)

unzip5 :: [(a, b, c, d, e)] -> ([a], [b], [c], [d], [e])
unzip5 = foldr add ([], [], [], [], [])
  where
    add (a, b, c, d, e) ~(as, bs, cs, ds, es) = (a : as, b : bs, c : cs, d : ds, e : es)

zip6 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [(a, b, c, d, e, f)]
zip6 = zipWith6 (,,,,,)

zipWith6 :: (a -> b -> c -> d -> e -> f -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [r]
zipWith6 combine as bs cs ds es = zipWith id (zipWith5 combine as bs cs ds es)

unzip6 :: [(a, b, c, d, e, f)] -> ([a], [b], [c], [d], [e], [f])
unzip6 = foldr add ([], [], [], [], [], [])
  where
    add (a, b, c, d, e, f) ~(as, bs, cs, ds, es, fs) = (a : as, b : bs, c : cs, d : ds, e : es, f : fs)

zip7 :: [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [(a, b, c, d, e, f, g)]
zip7 = zipWith7 (,,,,,,)

zipWith7 :: (a -> b -> c -> d -> e -> f -> g -> r) -> [a] -> [b] -> [c] -> [d] -> [e] -> [f] -> [g] -> [r]
zipWith7 combine as bs cs ds es fs = zipWith id (zipWith6 combine as bs cs ds es fs)

unzip7 :: [(a, b, c, d, e, f, g)] -> ([a], [b], [c], [d], [e], [f], [g])
unzip7 = foldr add ([], [], [], [], [], [], [])
  where
    add (a, b, c, d, e, f, g) ~(as, bs, cs, ds, es, fs, gs) = (a : as, b : bs, c : cs, d : ds, e : es, f : fs, g : gs)
