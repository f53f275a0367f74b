-- Boxed, unboxed and storable vectors, and their mutable forms.
import Control.Exception
import Control.Monad
import qualified Data.Vector as V
import qualified Data.Vector.Generic as G
import qualified Data.Vector.Storable as S
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as M

main :: IO ()
main = do
  let u = U.generate 9 (\i -> i * i `mod` 7) :: U.Vector Int
      fibs = V.generate 30 (\i -> if i < 2 then 1 else fibs V.! (i - 1) + fibs V.! (i - 2)) :: V.Vector Integer
      pairs = U.zip3 u (U.map even u) (U.enumFromStepN 0.5 2 5 :: U.Vector Double)
  print (V.last fibs, V.length (V.map undefined fibs), sum (V.slice 2 3 fibs), V.take 2 fibs >>= V.replicate 2)
  print (U.drop 3 pairs, U.unzip3 (U.reverse pairs), U.maxIndex u, U.minIndex (U.tail u), U.findIndices odd u)
  print (U.scanl' (+) 0 u, U.prescanr (-) 1 u, U.postscanl (*) 1 (U.tail u), U.scanl1 max u, U.uniq u, U.ifoldr (\i x r -> i * x - r) 0 u)
  print (U.accum (+) u [(0, 5), (0, 6)], u U.// [(8, -1)], U.backpermute u (U.fromList [3, 3, 1]), U.partition even u, u U.!? 9)
  print (U.constructN 5 ((+ 1) . U.sum) :: U.Vector Int, U.fromListN 3 [1 :: Int ..], compare u (U.init u), G.convert u :: S.Vector Int)
  print (V.sequence (V.fromList ["ab", "c"]), S.concat [S.convert (U.take 2 u), S.singleton 7], U.unfoldr (\n -> guard (n < 7) >> Just (odd n, n + 1)) 0)
  m <- U.thaw (U.take 6 u)
  M.move (M.slice 1 4 m) (M.take 4 m) >> M.swap m 0 5 >> M.modify m negate 2
  replicateM 3 (M.nextPermutation m) >>= print
  M.grow m 2 >>= U.freeze >>= print . U.take 6
  try (M.read m 6) >>= putStrLn . either (\(ErrorCall _) -> "out of bounds") show
  let small = U.fromList [3, 1, 4, 1 :: Int]
  print (U.iscanl' (\i a x -> a + i * x) 0 small, U.iscanr (\i x a -> i * x - a) 0 small, U.partitionWith (\x -> if odd x then Left x else Right (x > 0)) small)
  print (U.accumulate_ (+) small (U.fromList [0, 0]) small, U.izipWith3 (\i a b c -> i + a * b - c) small small (U.tail small), V.createT (Just <$> V.thaw (V.singleton 'a')))
  V.iterateNM 3 (\x -> 2 * x <$ print x) (1 :: Int) >>= V.mapMaybeM (\x -> return (x <$ guard (x > 1))) >>= V.fold1M (\a b -> return (a - b)) >>= print
  U.thaw small >>= M.ifoldr (\i x rest -> (i, x) : rest) [] >>= print
