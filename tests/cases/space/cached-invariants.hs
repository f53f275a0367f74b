-- A result that is remembered between calls is dropped once it grows large.
import Data.List (foldl')

total :: [Int] -> Int
total = foldl' (+) 0
{-# NOINLINE total #-}

long, short :: Int -> Int
long x = total (x : [1 .. 20000000])
{-# NOINLINE long #-}
short x = total (x : reverse [1 .. 100])
{-# NOINLINE short #-}

main :: IO ()
main = mapM_ print [short 1, long 1, long 2, short 2]
