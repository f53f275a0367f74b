{-# LANGUAGE GADTs, NoImplicitPrelude #-}

-- Input for the benchmarks of the front end. It stands for the library's first module, so it needs no other.
module Hsc.Prim where

data Int
data Char
data IO a
data Bool = False | True
data Maybe a = Nothing | Just a
data Tree a = Leaf | Node {left :: Tree a, label :: a, right :: Tree a}
newtype StateT s m a = StateT {runStateT :: s -> m (a, s)}

data Term a where
  Constant :: a -> Term a
  If :: Term Bool -> Term a -> Term a -> Term a
  Pair :: Term a -> Term b -> Term (a, b)
  Apply :: Term (a -> b) -> Term a -> Term b

class Ordered a where
  below :: a -> a -> Bool

class Chain m where
  unit :: a -> m a
  bind :: m a -> (a -> m b) -> m b

instance Ordered Bool where
  below False True = True
  below _ _ = False

instance Ordered a => Ordered [a] where
  below _ [] = False
  below [] _ = True
  below (x : xs) (y : ys)
    | below x y = True
    | below y x = False
    | True = below xs ys

instance Chain Maybe where
  unit = Just
  bind Nothing _ = Nothing
  bind (Just x) next = next x

instance Chain m => Chain (StateT s m) where
  unit x = StateT (\state -> unit (x, state))
  bind action next = StateT (\state -> runStateT action state `bind` \(x, later) -> runStateT (next x) later)

insert :: Ordered a => a -> Tree a -> Tree a
insert x Leaf = Node Leaf x Leaf
insert x (Node l y r) = if below x y then Node (insert x l) y r else Node l y (insert x r)

visit :: Chain m => (a -> m b) -> Tree a -> m (Tree b)
visit _ Leaf = unit Leaf
visit f (Node l x r) = visit f l `bind` \l' -> f x `bind` \x' -> visit f r `bind` \r' -> unit (Node l' x' r')

number :: [b] -> Tree a -> Maybe (Tree (a, b), [b])
number names tree = runStateT (visit (\x -> StateT (name x)) tree) names
  where
    name x (first : rest) = Just ((x, first), rest)
    name _ [] = Nothing

evaluate :: Term a -> a
evaluate (Constant x) = x
evaluate (If test yes no) = if evaluate test then evaluate yes else evaluate no
evaluate (Pair a b) = (evaluate a, evaluate b)
evaluate (Apply f x) = evaluate f (evaluate x)
