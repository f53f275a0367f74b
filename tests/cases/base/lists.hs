-- Data.List and NonEmpty: results, order of results, laziness and errors.
import Control.Exception
import Control.Monad
import Data.Foldable
import Data.List
import qualified Data.List.NonEmpty as N
import Data.Ord

-- Shows as much of a value as there is.
partial :: Show a => a -> IO ()
partial = go . show
  where
    go text = try (evaluate (uncons text) >>= traverse (\(c, cs) -> c `seq` pure (c, cs))) >>= \step -> case step of
      Left (ErrorCall message) -> putStrLn (" ! " ++ message)
      Right Nothing -> putStrLn ""
      Right (Just (c, cs)) -> putChar c >> go cs
{-# NOINLINE partial #-}

ints :: [Int] -> IO ()
ints = partial

nested :: [[Int]] -> IO ()
nested = partial

data Rose a = Rose a [Rose a]

instance Foldable Rose where
  foldMap f (Rose x children) = f x <> foldMap (foldMap f) children

main :: IO ()
main = do
  let cut = 3 : 1 : 2 : errorWithoutStackTrace "cut"
      mixed = [x * 7919 `mod` 23 | x <- [1 .. 30]]
      rose = Rose 5 [Rose 2 [Rose 9 []], Rose 4 []]
  mapM_ nested
    [ permutations [1 .. 4], subsequences cut, inits cut, map (take 1) (tails cut), group (1 : 1 : cut)
    , map (take 3) (take 6 (permutations cut)), transpose [[1, 2, 3], [], [4], [5, 6]], take 2 (transpose [cut, cut])
    , groupBy (<=) mixed
    ]
  mapM_ ints
    [ sort mixed, sortOn (`mod` 3) mixed, sortBy (comparing (Down . (`div` 5))) mixed, nubBy (\a b -> a + 1 == b) mixed
    , intersperse 0 cut, dropWhileEnd even cut, fst (partition odd cut), scanl' (-) 0 cut, scanr1 (-) mixed
    , mixed \\ [1 .. 15], union [1, 1, 2] (2 : cut), intersect mixed [2, 7, 7], insert 2 cut, deleteBy (>) 2 cut
    , snd (mapAccumL (\s x -> (s + x, s)) 0 cut), snd (mapAccumR (\s x -> (s + x, s)) 0 mixed), findIndices odd cut
    , zipWith4 (\a b c d -> a + b * c - d) [1, 2] cut cut cut, genericTake (3 :: Integer) cut, elemIndices 7 mixed
    , [head []], tail [], [last []], init [], [cut !! (-1)], [[1] !! 1], cycle [], [foldl1' (+) []], [maximum []]
    , [foldr1 (+) Nothing], [minimum Nothing], [genericIndex mixed (99 :: Integer)], N.toList (N.fromList [])
    , toList rose, map ($ rose) [foldl (-) 0, foldr' (-) 0, foldl1 (-), foldr1 (-), length, maximum, product]
    , [maximumBy (comparing (`mod` 3)) mixed, minimumBy (comparing (`mod` 3)) mixed]
    , N.toList (N.scanl1 (+) (1 N.:| cut)), map N.length (N.groupAllWith (`mod` 4) mixed)
    ]
  nested (filterM (const [True, False]) [1, 2] ++ replicateM 2 [0, 1])
  partial [isSuffixOf [2] [1, 2 :: Int], isSuffixOf "abc" "bc", isInfixOf [1, 2] cut, isSubsequenceOf [3, 2] cut]
  partial (lines "a\n\nb", words " a\x2003\&b\n", unlines ["a", "b"], intercalate ", " ["a", errorWithoutStackTrace "cut"])
