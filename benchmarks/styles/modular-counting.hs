-- Counting modulo a prime, as in programming contests: a named modulus, and a table in a `where`.
import Data.Array.Unboxed (UArray, listArray, (!))
import Data.List (foldl')
import System.Environment (getArgs)

modulus :: Int
modulus = 10 ^ (9 :: Int) + 7

times :: Int -> Int -> Int
times a b = a * b `mod` modulus

power :: Int -> Int -> Int
power _ 0 = 1
power x n
  | even n = power (times x x) (n `div` 2)
  | otherwise = times x (power x (n - 1))

choose :: Int -> Int -> Int
choose n k = times (factorials ! n) (power (times (factorials ! k) (factorials ! (n - k))) (modulus - 2))
  where factorials = listArray (0, 300) (scanl times 1 [1 ..]) :: UArray Int Int

main :: IO ()
main = do
  [count] <- map read <$> getArgs
  print (foldl' (\total i -> (total + choose (150 + i `mod` 150) (i `mod` 149)) `mod` modulus) 0 [1 .. count])
