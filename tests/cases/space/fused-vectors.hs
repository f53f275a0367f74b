-- No vector of the first chain is built: none would fit. The other chains share links or skip elements.
import qualified Data.Vector as V
import qualified Data.Vector.Primitive as P
import qualified Data.Vector.Unboxed as U

main :: IO ()
main = do
  print (U.sum (U.map (* 2) (U.filter even (U.enumFromTo 1 (20000000 :: Int)))))
  let shared = U.map (+ 1) (U.generate 6 (^ (2 :: Int)))
  print (U.zipWith (-) shared (U.reverse shared), U.length (U.filter odd shared), U.unzip (U.indexed shared))
  print (V.length (V.map (`div` 0) (V.enumFromN (1 :: Int) 3)), V.takeWhile (< 9) (V.scanl (+) 0 (V.convert shared)))
  print (P.foldl' (+) 0 (P.concatMap (P.replicate 2) (P.fromList [1.5, 2 :: Double])))
