-- Maps, sets and sequences on pseudo-random keys of several spreads, and their strictness.
import Control.Exception
import Control.Monad
import Data.Foldable
import Data.Graph
import qualified Data.IntMap.Strict as IntMap
import qualified Data.IntSet as IntSet
import qualified Data.Map as Map
import qualified Data.Map.Merge.Strict as Merge
import qualified Data.Map.Strict as Strict
import Data.Sequence (Seq (..), (><))
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import Data.Tree

keys :: Int -> [Int]
keys seed = take (seed * 7 `mod` 50) [pick (x `div` 65536) | x <- tail (iterate (\x -> x * 6364136223846793005 + 1) seed)]
  where pick x = if x `mod` 23 == 0 then minBound else x `rem` ([8, 100, 10 ^ 12] !! (seed `mod` 3))

-- | Prints a hash of what a test gives for many pairs of key lists.
digest :: ([Int] -> [Int] -> Int -> String) -> IO ()
digest test = print (foldl' (\hash c -> hash * 31 + fromEnum c) 0 (concat [test (keys n) (keys (n + 3)) (last (0 : keys (n + 6))) | n <- [1 .. 60]]))

main :: IO ()
main = do
  digest $ \xs ys k ->
    let (a, b) = (Map.fromList (zip xs ys), Map.fromListWith (-) (zip ys xs))
        results = [Map.unionWith (-) a b, a Map.\\ b, Map.filter even a, Map.drop 5 a, foldr Map.delete a ys, fst (Map.split k a), Map.deleteMin b]
     in show (results, all Map.valid results, Map.lookupLE k a, Merge.merge Merge.preserveMissing Merge.dropMissing (Merge.zipWithMatched (const max)) a b)
  digest $ \xs ys k ->
    let (a, b) = (IntMap.fromList (zip xs ys), IntMap.fromListWith (-) (zip ys xs))
     in show ([IntMap.unionWith (-) a b, IntMap.intersection a b, IntMap.withoutKeys a (IntMap.keysSet b)], IntMap.splitLookup k a, IntMap.lookupGT k a)
  digest $ \xs ys k ->
    let (a, b) = (IntSet.fromList xs, IntSet.fromList ys)
     in show ([IntSet.union a b, a IntSet.\\ b], IntSet.split k a, IntSet.lookupLT k a, IntSet.disjoint a b, Set.powerSet (Set.take 3 (Set.fromList xs)))
  digest $ \xs ys k ->
    let items = Seq.fromList xs >< Seq.replicate (length ys) 0 >< Seq.reverse (Seq.fromList ys)
        place = k `mod` 80
     in show (Seq.splitAt place items, Seq.lookup place items, Seq.adjust' negate place items, Seq.deleteAt place items, Seq.viewr items)
  digest $ \xs ys k ->
    let items = Seq.reverse (Seq.fromList xs) >< Seq.fromList ys
        table = IntMap.fromList (zip xs ys)
     in show (Seq.take (k `mod` 80) items, Seq.drop (k `mod` 80) items, Seq.mapWithIndex (+) items, Seq.findIndexL (> k) items,
          IntMap.restrictKeys table (IntSet.fromList ys), IntMap.keysSet table <> IntSet.fromList ys, IntMap.minView table, IntMap.maxView table)
  case Seq.fromList "abc" of first :<| (middle :|> final) -> print (first, middle, final)
  forM_ [Map.insert, Strict.insert] $ \insert ->
    try (evaluate (insert 'k' (throw Overflow) Map.empty)) >>= print . either (== Overflow) Map.null
  print (stronglyConnComp [(name, name, targets) | (name, targets) <- zip "abcde" ["b", "c", "ad", "d", "a"]])
  putStr (drawForest (map (fmap show) (dff (buildG (0, 4) [(0, 1), (0, 2), (2, 3)]))))
