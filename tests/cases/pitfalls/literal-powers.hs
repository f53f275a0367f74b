-- As in optimised GHC, a literal fourth or fifth power is multiplied out from the left.
main = do
  print (map (^ 4) [1.1, 100001.3 :: Double], map (\x -> x ^ (5 :: Int)) [1.1, 100001.3 :: Double])
  print (3 ^ 4 :: Int, 2 ^ 5 :: Integer)
