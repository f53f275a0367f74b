module Main (main) where

import Data.Containers.ListUtils (nubOrd)
import Data.Foldable
import qualified Data.Graph as Graph
import qualified Data.IntMap.Strict as IntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map.Strict as Map
import Data.Maybe
import Data.Sequence (Seq (..), (<|), (><), (|>))
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import qualified Data.Tree as Tree
import Timing

keys, others :: [Int]
keys = scrambled 20000
others = drop 10000 (scrambled 30000)

maps :: IO ()
maps = do
  let (m, n) = (Map.fromList (zip keys keys), Map.fromList (zip others others))
  timed "Map.insert" keys (Map.size . foldl' (\t k -> Map.insert k k t) Map.empty)
  timed "Map.fromListWith strings" (words (prose 20000)) (Map.size . Map.fromListWith (+) . map (,1 :: Int))
  timed "Map.fromList ascending" (Map.toList m) (Map.size . Map.fromList)
  timed "Map.fromAscList" (Map.toList m) (Map.size . Map.fromAscList)
  timed "Map.lookup" (m, others) (\(t, ks) -> sum (mapMaybe (`Map.lookup` t) ks))
  timed "Map.delete" (m, others) (Map.size . uncurry (foldl' (flip Map.delete)))
  timed "Map.alter" (m, others) (Map.size . uncurry (foldl' (flip (Map.alter (maybe (Just 1) (const Nothing))))))
  timed "Map.adjust" (m, others) (Map.size . uncurry (foldl' (flip (Map.adjust (+ 1)))))
  timed "Map.unionWith" (m, n) (Map.size . uncurry (Map.unionWith (+)))
  timed "Map.intersection, difference" (m, n) (\(a, b) -> Map.size (Map.intersection a b) + Map.size (a Map.\\ b))
  timed "Map.map, filter" m (Map.size . Map.filter even . Map.map (+ 1))
  timed "Map.foldl', toList" m (\t -> Map.foldl' (+) 0 t + sum (map fst (Map.toList t)))
  timed "Map.minView" m (let drain !a = maybe a (\(x, t) -> drain (a + x) t) . Map.minView in drain 0)
  timed "Map.==" (m, Map.map id m) (fromEnum . uncurry (==))
  let (s, u) = (Map.keysSet m, Map.keysSet n)
  timed "Set.fromList pairs" (map (`divMod` 1000) keys) (Set.size . Set.fromList)
  timed "Set.member" (s, others) (\(t, ks) -> length (filter (`Set.member` t) ks))
  timed "Set.union, difference" (s, u) (\(a, b) -> Set.size (Set.union a b) + Set.size (a Set.\\ b))
  timed "Set.map" s (Set.size . Set.map (`mod` 5003))
  timed "Set of sets" [Set.fromList [k `mod` 7, k `mod` 11, k `mod` 13] | k <- keys] (Set.size . Set.fromList)
  timed "nubOrd" keys (length . nubOrd)

intMaps :: IO ()
intMaps = do
  let (m, n) = (IntMap.fromList (zip keys keys), IntMap.fromList (zip others others))
  timed "IntMap.insertWith" keys (IntMap.size . foldl' (\t k -> IntMap.insertWith (+) k k t) IntMap.empty)
  timed "IntMap.fromAscList" (IntMap.toList m) (IntMap.size . IntMap.fromAscList)
  timed "IntMap.lookup" (m, others) (\(t, ks) -> sum (mapMaybe (`IntMap.lookup` t) ks))
  timed "IntMap.delete" (m, others) (IntMap.size . uncurry (foldl' (flip IntMap.delete)))
  timed "IntMap.unionWith" (m, n) (IntMap.size . uncurry (IntMap.unionWith (+)))
  timed "IntMap.map, filter" m (sum . IntMap.filter even . IntMap.map (+ 1))
  timed "IntMap.minView" m (let drain !a = maybe a (\(x, t) -> drain (a + x) t) . IntMap.minView in drain 0)
  let (s, u) = (IntMap.keysSet m, IntMap.keysSet n)
  timed "IntSet.fromList" keys (IntSet.size . IntSet.fromList)
  timed "IntSet.member" (s, others) (\(t, ks) -> length (filter (`IntSet.member` t) ks))
  timed "IntSet.union, intersection" (s, u) (\(a, b) -> IntSet.size (a <> b) + IntSet.size (IntSet.intersection a b))
  timed "IntSet.toList" s (sum . IntSet.toList)

sequences :: IO ()
sequences = do
  let s = Seq.fromList keys
      places = map (`mod` 20000) others
      drain !total Empty = total
      drain total (x :<| rest) = drain (total + x) rest
  timed "Seq queue" keys (drain 0 . foldl' (|>) Empty)
  timed "Seq rotation" s (\t -> sum (foldl' (\q _ -> case q of { r :|> x -> x <| r; _ -> q }) t [1 .. length t]))
  timed "Seq.fromList" keys (sum . Seq.fromList)
  timed "Seq.index" (s, places) (\(t, is) -> sum (map (Seq.index t) is))
  timed "Seq.update" (s, places) (sum . uncurry (foldl' (\t i -> Seq.update i i t)))
  timed "Seq.splitAt, append" (s, places) (sum . uncurry (foldl' (\t i -> let (a, b) = Seq.splitAt i t in b >< a)))
  timed "Seq.insertAt, deleteAt" (s, places)
    (sum . uncurry (foldl' (\t i -> Seq.deleteAt (i `div` 2) (Seq.insertAt i i t))))
  timed "Seq.fmap, reverse" s (sum . Seq.reverse . fmap (+ 1))
  timed "Seq.filter, zip" s (\t -> sum (Seq.zipWith (+) t (Seq.filter even t)))
  timed "Seq.sort" s (sum . Seq.sort)
  timed "Seq.replicate, mapWithIndex" (20000 :: Int) (\n -> sum (Seq.mapWithIndex (+) (Seq.replicate n 1)))

main :: IO ()
main = do
  maps >> intMaps >> sequences
  let edges = zip (map (`mod` 5000) keys) (map (`mod` 5000) others)
  timed "Graph.scc" edges (length . Graph.scc . Graph.buildG (0, 4999))
  timed "Graph.stronglyConnComp" [(k, k, [k * 7 `mod` 5000, k `div` 2]) | k <- [0 .. 4999 :: Int]]
    (length . Graph.stronglyConnComp)
  timed "Tree" (14 :: Int)
    (sum . map sum . Tree.levels . Tree.unfoldTree (\d -> (d, if d == 0 then [] else [d - 1, d - 1])))
