-- | Closed and open functions meet at one call. Try `hsc explain` on this with each value of `--closures=`.
module Main (main) where

steps :: Int -> [Int -> Int]
steps n = [\x -> x * x, \x -> x * n + 1, \x -> x `mod` 1000 - 1]
{-# NOINLINE steps #-}

run :: [Int -> Int] -> Int -> Int
run [] x = x
run (f : fs) x = run fs $! f x
{-# NOINLINE run #-}

main :: IO ()
main = print [run (steps n) 7 | n <- [1 .. 5]]
