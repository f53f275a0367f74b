-- | Trees whose nodes have any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, leaves, edges, pathsToRoot, pathsFromRoot, drawTree, drawForest
  ) where

import Control.Monad (ap)
import Data.Foldable (toList)
import Data.List (mapAccumL)
import GHC.Generics (Generic)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Read, Show, Functor, Foldable, Traversable, Generic)

type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  (<*>) = ap

instance Monad Tree where
  Node x children >>= f = case f x of Node y grown -> Node y (grown ++ map (>>= f) children)

unfoldTree :: (s -> (a, [s])) -> s -> Tree a
unfoldTree grow seed = let (x, seeds) = grow seed in Node x (unfoldForest grow seeds)

unfoldForest :: (s -> (a, [s])) -> [s] -> [Tree a]
unfoldForest = map . unfoldTree

unfoldTreeM, unfoldTreeM_BF :: Monad m => (s -> m (a, [s])) -> s -> m (Tree a)
unfoldTreeM grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM grow seeds
unfoldTreeM_BF grow seed = grow seed >>= \(x, seeds) -> Node x <$> unfoldForestM_BF grow seeds

unfoldForestM, unfoldForestM_BF :: Monad m => (s -> m (a, [s])) -> [s] -> m [Tree a]
unfoldForestM = mapM . unfoldTreeM
unfoldForestM_BF _ [] = return []
unfoldForestM_BF grow seeds = do
  level <- mapM grow seeds
  below <- unfoldForestM_BF grow (concatMap snd level)
  return (snd (mapAccumL adopt below level))
  where adopt orphans (x, wanted) =
          let (children, others) = splitAt (length wanted) orphans in (others, Node x children)

foldTree :: (a -> [r] -> r) -> Tree a -> r
foldTree f (Node x children) = f x (map (foldTree f) children)

flatten, leaves :: Tree a -> [a]
flatten = toList
leaves tree = go tree []
  where
    go (Node x []) rest = x : rest
    go (Node _ children) rest = foldr go rest children

levels :: Tree a -> [[a]]
levels tree = map (map rootLabel) (takeWhile (not . null) (iterate (concatMap subForest) [tree]))

edges :: Tree a -> [(a, a)]
edges tree = go tree []
  where go (Node x children) rest = foldr (\child later -> (x, rootLabel child) : go child later) rest children

pathsToRoot, pathsFromRoot :: Tree a -> Tree (a, [a])
pathsToRoot = go []
  where go above (Node x children) = Node (x, above) (map (go (x : above)) children)
pathsFromRoot = fmap (fmap reverse) . pathsToRoot

drawTree :: Tree String -> String
drawTree = unlines . foldTree (\label children -> lines label ++ branches children)
  where
    branches [] = []
    branches [final] = branch "`- " "   " final
    branches (child : others) = branch "+- " "|  " child ++ branches others
    branch first later drawing = "|" : zipWith (++) (first : repeat later) drawing

drawForest :: [Tree String] -> String
drawForest = unlines . map drawTree
