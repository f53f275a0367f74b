-- | An infinite list that is defined in terms of itself.
module Main (main) where

primes :: [Int]
primes = 2 : filter isPrime [3, 5 ..]

isPrime :: Int -> Bool
isPrime n = all (\p -> n `rem` p /= 0) (takeWhile (\p -> p * p <= n) primes)

main :: IO ()
main = do
  print (take 10 primes)
  print (primes !! 10000)
