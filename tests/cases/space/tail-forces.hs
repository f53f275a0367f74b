-- A thunk whose last act is to force the next one must not use up the stack.
import Control.Exception

fold :: (a -> b -> b) -> b -> [a] -> b
fold _ end [] = end
fold step end (x : xs) = step x (fold step end xs)
{-# NOINLINE fold #-}

onto :: [a] -> [a] -> [a]
onto [] rest = rest
onto (x : xs) rest = x : onto xs rest
{-# NOINLINE onto #-}

from :: Int -> Int -> [Int]
from n end = if n > end then [] else n : from (n + 1) end
{-# NOINLINE from #-}

rare :: Int -> [Int]
rare n = [n | n `rem` 7000000 == 0]
{-# NOINLINE rare #-}

skips :: [Int -> [Int] -> [Int]]
skips = [\x rest -> if x < 8000000 then rest else [x], \x rest -> onto (rare x) rest]
{-# NOINLINE skips #-}

main :: IO ()
main = do
  end <- evaluate 15000000
  mapM_ (\step -> print (fold step [] (from 1 end))) skips
  -- Each thunk on the way is still shared, and still fails, when it is forced again.
  let failing = fold (onto . rare) (throw Overflow) (from 1 1000000)
  results <- mapM (try . evaluate) [failing, failing]
  print (results :: [Either ArithException [Int]])
