module Main (main) where

import Control.Monad
import Control.Monad.ST
import Data.Array (Array)
import Data.Array.ST
import Data.Array.Unboxed
import qualified Data.Vector as V
import qualified Data.Vector.Mutable as VM
import qualified Data.Vector.Storable as S
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as UM
import Timing

size :: Int
size = 50000

numbers :: [Int]
numbers = scrambled size

arrays :: IO ()
arrays = do
  timed "Array.listArray, elems" numbers (\xs -> sum (elems (listArray (1, size) xs :: Array Int Int)))
  timed "Array lazy table" (200 :: Int) $ \n ->
    let table = array ((0, 0), (n, n)) [((i, j), cell i j) | i <- [0 .. n], j <- [0 .. n]] :: Array (Int, Int) Int
        cell i j = if i == 0 || j == 0 then 1 else (table ! (i - 1, j) + table ! (i, j - 1)) `mod` 1000003
     in table ! (n, n)
  timed "UArray.accumArray" numbers
    (\xs -> (accumArray (+) 0 (0, 999) [(x `mod` 1000, x) | x <- xs] :: UArray Int Int) ! 7)
  timed "UArray.//, amap" size (\n -> amap (+ 1) ((listArray (1, n) [1 ..] :: UArray Int Int) // [(5, 0)]) ! 5)
  timed "STUArray sieve" (10 * size) $ \n -> length $ filter id $ elems $ runSTUArray $ do
    isPrime <- newArray (2, n) True
    forM_ [2 .. 800] $ \p -> readArray isPrime p >>= \yes ->
      when yes (forM_ [p * p, p * p + p .. n] (\k -> writeArray isPrime k False))
    return isPrime

vectors :: IO ()
vectors = do
  let u = U.fromList numbers
      v = V.fromList numbers
      places = U.map (`mod` size) u
  timed "Unboxed map, filter, sum" u (U.sum . U.filter even . U.map (* 3))
  timed "Unboxed enumFromTo, sum" size (U.sum . U.map (\x -> x * x) . U.enumFromTo 1)
  timed "Unboxed dot product" (U.map fromIntegral u) (\x -> round (U.sum (U.zipWith (*) x (U.tail x)) :: Double))
  timed "Unboxed generate" size (\n -> U.length (U.force (U.generate n (* 3))))
  timed "Unboxed fromList" numbers (U.length . U.force . U.fromList)
  timed "Unboxed index" (u, places) (\(x, is) -> U.foldl' (\total i -> total + x U.! i) 0 is)
  timed "Unboxed scanl'" u (U.last . U.force . U.scanl' (+) 0)
  timed "Unboxed append, reverse" u (\x -> U.head (U.force (U.reverse (x U.++ x))))
  timed "Unboxed update" u (\x -> U.sum (U.take 9 (U.force (x U.// [(3, 0)]))))
  timed "Unboxed accumulate" places (\is -> U.maximum (U.accumulate (+) (U.replicate size 0) (U.map (,1) is)))
  timed "Unboxed zip, maxIndex" u (\x -> U.maxIndex (U.zip x (U.reverse x)))
  timed "Unboxed concatMap" u (U.sum . U.concatMap (`U.enumFromN` 3))
  timed "Unboxed partition" u (U.length . fst . U.partition even)
  timed "Unboxed ==" (u, U.force u) (fromEnum . uncurry (==))
  timedIO "Unboxed mapM" u (fmap U.last . U.mapM (return . (+ 1)))
  timed "Unboxed modify, swap" places $ \is -> runST $ do
    m <- UM.replicate size 0
    U.imapM_ (\i j -> UM.modify m (+ i) j >> UM.swap m i j) is
    UM.read m 5
  timed "Storable map, sum" (S.fromList numbers) (S.sum . S.force . S.map (+ 1))
  timed "Boxed map, filter, sum" v (V.sum . V.filter even . V.map (* 3))
  timed "Boxed fromList, toList" numbers (sum . V.toList . V.force . V.fromList)
  timed "Boxed lazy table" size
    (\n -> let t = V.generate n (\i -> if i < 2 then i else t V.! (i `div` 2) + 1) in V.sum t)
  timed "Boxed snoc" (500 :: Int) (\n -> V.length (foldl V.snoc V.empty [1 .. n]))
  timed "Boxed write" places $ \is -> runST $ do
    m <- VM.replicate size []
    U.forM_ is (\i -> VM.read m i >>= VM.write m i . (i :))
    length <$> VM.read m (U.head is)

main :: IO ()
main = arrays >> vectors
