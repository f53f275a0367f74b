-- The collector meets selectors that lead to themselves, to each other, and to a value.
import Control.Exception
import Data.Tuple (swap)
import System.Mem (performGC)

{-# NOINLINE knot #-}
knot :: ((Int, Int) -> (Int, Int)) -> (Int, Int)
knot turn = pair
  where pair = turn (first, second)
        (first, second) = pair

main :: IO ()
main = do
  pairs <- mapM (evaluate . knot) [id, swap, \pair -> (1, fst pair)]
  performGC
  mapM_ (\pair -> try (evaluate (snd pair)) >>= putStrLn . either (\NonTermination -> "a loop") show) pairs
