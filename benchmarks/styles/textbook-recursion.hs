-- Recursion as it is first written: calls with cheap base cases, and guards that repeat a call.
import System.Environment (getArgs)

data Tree = Leaf | Node Tree Int Tree

paths :: Int -> Int -> Int
paths 0 _ = 1
paths _ 0 = 1
paths rows columns = paths (rows - 1) columns + paths rows (columns - 1)

lopsided :: Int -> Tree
lopsided n
  | n <= 0 = Leaf
  | otherwise = Node (lopsided (n - 1)) n (lopsided (n - 3))

heaviestPath :: Tree -> Int
heaviestPath Leaf = 0
heaviestPath (Node left weight right)
  | heaviestPath right > heaviestPath left = weight + heaviestPath right
  | otherwise = weight + heaviestPath left

main :: IO ()
main = do
  [side, depth] <- map read <$> getArgs
  print (paths side side)
  print (heaviestPath (lopsided depth))
