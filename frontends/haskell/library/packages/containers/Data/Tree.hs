-- | Trees whose nodes have any number of children.
module Data.Tree
  ( Tree (..), Forest, unfoldTree, unfoldForest, unfoldTreeM, unfoldForestM, unfoldTreeM_BF, unfoldForestM_BF
  , foldTree, flatten, levels, leaves, edges, pathsToRoot, pathsFromRoot, drawTree, drawForest, PostOrder (..)
  ) where

import Control.Monad (ap, foldM)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Zip (MonadZip (..))
import Data.Data (Data)
import Data.Foldable (toList)
import Data.Foldable1 (Foldable1 (toNonEmpty))
import Data.Functor.Classes
import Data.List (mapAccumL)
import Data.List.NonEmpty (NonEmpty (..))
import GHC.Generics (Generic, Generic1)

data Tree a = Node {rootLabel :: a, subForest :: [Tree a]}
  deriving (Eq, Ord, Read, Show, Functor, Foldable, Traversable, Data, Generic, Generic1)

type Forest a = [Tree a]

instance Applicative Tree where
  pure x = Node x []
  (<*>) = ap

instance Monad Tree where
  Node x children >>= f = case f x of Node y grown -> Node y (grown ++ map (>>= f) children)

instance MonadFix Tree where
  mfix f = Node x [mfix ((!! place) . subForest . f) | (place, _) <- zip [0 ..] children]
    where Node x children = fix (f . rootLabel)

instance MonadZip Tree where
  mzipWith f (Node x xs) (Node y ys) = Node (f x y) (zipWith (mzipWith f) xs ys)

instance Foldable1 Tree where
  toNonEmpty (Node x children) = x :| concatMap flatten children

instance Eq1 Tree where
  liftEq equal (Node x xs) (Node y ys) = equal x y && liftEq (liftEq equal) xs ys

instance Ord1 Tree where
  liftCompare order (Node x xs) (Node y ys) = order x y <> liftCompare (liftCompare order) xs ys

instance Show1 Tree where
  liftShowsPrec one many precedence (Node x children) = showParen (precedence > 10) $
    showString "Node {rootLabel = " . one 0 x . showString ", subForest = " . liftShowList one many children . ('}' :)

instance Read1 Tree where
  liftReadsPrec one many precedence = readParen (precedence > 11) $ \text ->
    [ (Node x children, end)
    | (x, middle) <- after "Node { rootLabel =" text >>= one 0
    , (children, rest) <- after ", subForest =" middle >>= liftReadList one many, end <- after "}" rest ]
    where
      after tokens text = foldM (\left token -> [rest | (found, rest) <- lex left, found == token]) text (words tokens)

-- | Visits the children before their parent.
newtype PostOrder a = PostOrder {unPostOrder :: Tree a} deriving (Eq, Ord, Read, Show, Functor, Data, Generic, Generic1)

instance Foldable PostOrder where
  foldr f end (PostOrder tree) = go tree end
    where go (Node x children) rest = foldr go (f x rest) children

instance Traversable PostOrder where
  traverse f = fmap PostOrder . go . unPostOrder
    where go (Node x children) = liftA2 (flip Node) (traverse go children) (f x)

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
