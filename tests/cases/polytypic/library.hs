-- Zips, equality, show, unification, rewriting, and shapes.
import Control.Exception (ErrorCall (..), evaluate, try)
import Data.Polytypic

infixr 5 :+

data Tree a = Leaf | Fork (Tree a) a (Tree a) deriving (Eq, Show)
data Rose a = Rose a [Rose a] deriving (Eq, Show)
data Odd a = a :+ Odd a | Record {left :: Maybe a, (%) :: (a, Int)} | Choice (Either a String) | Int `By` a | Stop
  deriving (Eq, Ord, Show)
data Term a = Var Int | App a [Term a] deriving (Eq, Show)
data Handler a = Handler (Int -> Int) a

instance VarCheck (Term a) where
  varCheck (Var v) = Just v
  varCheck _ = Nothing

-- A program's own names win over the library's.
size :: String
size = "mine"

main :: IO ()
main = do
  let tree = Fork (Fork Leaf 1 Leaf) 2 Leaf :: Tree Int
      rose = Rose 'a' [Rose 'b' [], Rose 'c' []]
      odds = [-1 :+ 2 :+ Stop, Record (Just (-3)) (4, 5), Choice (Left 1), Choice (Right "é"), 1 `By` 2] :: [Odd Int]
  print (size, prod tree, pall even tree, pany even tree, pelem 2 tree, conc ["ab", "c"], length (substructures tree))
  print (pzip (tree, pmap show tree), pzip (tree, Leaf :: Tree ()), punzip [(1, 'a')], cross [[1, 2], [3]])
  print (peq rose rose, peq rose (pmap succ rose), pequal (\n c -> show n == c) tree (pmap show tree))
  print (and [pcompare compare x y == compare x y && peq x y == (x == y) | x <- odds, y <- odds])
  print (map pshow odds == map show odds, pshow (Just tree) == show (Just tree), pshow rose, map constructorName odds)
  _ <- pmapM print (Rose 1 [Rose 2 []])
  let f = App "f"
      zero = App "0" []
      next x = App "s" [x]
      plus x y = App "+" [x, y]
      rules = [plus zero (Var 0) :-> Var 0, plus (next (Var 0)) (Var 1) :-> next (plus (Var 0) (Var 1))]
  print (bindings <$> unify (f [Var 0, Var 1, zero]) (f [next (Var 1), next (Var 2), Var 2]))
  print (bindings <$> unify (Var 0) (next (Var 0)), bindings <$> match (f [Var 0, Var 0]) (f [zero, next zero]))
  print (rewriteStep rules (f [plus zero zero, plus zero zero]), rewrite rules (plus (next zero) (next zero)))
  print (separate rose, uncurry combine (separate rose) == Just rose, combine (fst (separate rose)) "ab")
  putStrLn (map (\bit -> if bit then '1' else '0') (compress tree ++ compress rose))
  print (and [decompress (compress x) == Just (fst (separate x)) | x <- odds], decompress [True] :: Maybe (Tree ()))
  Left (ErrorCall message) <- try (evaluate (peq (Handler id 1) (Handler id 1)))
  putStrLn message
