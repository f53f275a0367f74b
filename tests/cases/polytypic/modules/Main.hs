-- Every regular datatype is Regular, wherever it is declared, and using that needs no extension.
import Count
import Data.Functor.Identity (Identity (..))
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.Map as Map
import Data.Polytypic
import qualified Data.Tree as Tree

data Tree a = Leaf | Fork (Tree a) a (Tree a) deriving Show
data Labelled l a = Tip a | Branch l !Int (Labelled l a) (Labelled l a) deriving Show
data Bush f a = Bush a (f (Bush f a))
newtype Pairs a = Pairs [(a, Either Int a)] deriving Show
data Handler a = Handler (Int -> Int) a
data Stack a = Bottom | Push a (Stack a) deriving Show

total :: Labelled l Int -> Int
total = psum

sumAlgebra :: FunctorOf [] Int Int -> Int
sumAlgebra = either (const 0) (uncurry (+))

countdown :: Int -> Either () (Int, Int)
countdown n = if n == 0 then Left () else Right (n, n - 1)

sorted :: Ord a => [a] -> [a]
sorted = hylo (either (const []) (\(low, (x, high)) -> low ++ x : high)) split
  where
    split [] = Left ()
    split (x : xs) = Right (filter (< x) xs, (x, filter (>= x) xs))

main :: IO ()
main = do
  let tree = Fork (Fork Leaf 1 Leaf) 2 (Fork Leaf 3 Leaf)
      rose = Rose 1 [Rose 2 [Rose 3 []], Rose 4 []]
      labelled = Branch "top" 7 (Tip 1) (Tip 2)
  print (census tree, census rose, census "ab", constants labelled, mirror tree)
  print (pmap (+ 1) rose, total labelled, pmap show (Pairs [(1, Left 2), (3, Right 4)]))
  print (flatten (Just 1), flatten (1 :| [2]), flatten (Right 1), flatten ('a', 2), psum (Identity 5))
  print (flatten (Tree.Node 1 [Tree.Node 2 []]), pmap succ (Map.fromList [(1, 'a'), (2, 'b')]))
  print (flatten (Bush 1 (Just (Bush 2 Nothing))), psum (Handler id 3), take 3 (flatten (pmap (* 2) [1 ..])))
  print (out "ab", out tree, inn (Right ('a', "b")) :: String, cata inn tree, cata inn "ab" :: Stack Char)
  print (ana countdown 3 :: [Int], hylo sumAlgebra countdown 4, sorted "banana", cata sumAlgebra [1, 2])
  print (para (\xs -> either (const []) (\(_, rest) -> xs : rest)) "abc")
  print (hylo (either (const 1) (uncurry (*))) (\n -> if n == 0 then Left () else Right (n, n - 1)) 5)
