-- | Structures with elements of two types, that can be summarised.
module Data.Bifoldable
  ( Bifoldable (..), bifoldr', bifoldr1, bifoldrM, bifoldl', bifoldl1, bifoldlM
  , bitraverse_, bifor_, bimapM_, biforM_, bimsum, bisequenceA_, bisequence_, biasum
  , biList, binull, bilength, bielem, bimaximum, biminimum, bisum, biproduct, biconcat, biconcatMap
  , biand, bior, biany, biall, bimaximumBy, biminimumBy, binotElem, bifind
  ) where

import Data.Foldable
import Data.Functor.Const
import Hsc.Generics (K1 (..))
import Hsc.Pure

class Bifoldable p where
  bifold :: Monoid m => p m m -> m
  bifoldMap :: Monoid m => (a -> m) -> (b -> m) -> p a b -> m
  bifoldr :: (a -> c -> c) -> (b -> c -> c) -> c -> p a b -> c
  bifoldl :: (c -> a -> c) -> (c -> b -> c) -> c -> p a b -> c
  bifold = bifoldMap id id
  bifoldMap f g = bifoldr (mappend . f) (mappend . g) mempty
  bifoldr f g end xs = case bifoldMap (FromRight . f) (FromRight . g) xs of FromRight run -> run end
  bifoldl f g start xs = case bifoldMap (FromLeft . flip f) (FromLeft . flip g) xs of FromLeft run -> run start
  {-# MINIMAL bifoldr | bifoldMap #-}

instance Bifoldable Either where bifoldMap = either
instance Bifoldable (K1 i) where bifoldMap f _ = f . unK1
instance Bifoldable Const where bifoldMap f _ = f . getConst
instance Bifoldable (,) where bifoldMap f g ~(x, y) = f x <> g y
instance Bifoldable ((,,) a) where bifoldMap f g ~(_, x, y) = f x <> g y
instance Bifoldable ((,,,) a b) where bifoldMap f g ~(_, _, x, y) = f x <> g y
instance Bifoldable ((,,,,) a b c) where bifoldMap f g ~(_, _, _, x, y) = f x <> g y
instance Bifoldable ((,,,,,) a b c d) where bifoldMap f g ~(_, _, _, _, x, y) = f x <> g y
instance Bifoldable ((,,,,,,) a b c d e) where bifoldMap f g ~(_, _, _, _, _, x, y) = f x <> g y

-- | The elements of both types, brought to one.
both :: Bifoldable t => (a -> c) -> (b -> c) -> t a b -> [c]
both f g = bifoldr ((:) . f) ((:) . g) []

biList :: Bifoldable t => t a a -> [a]
biList = both id id

-- | The first argument names the caller, for the error.
summarise :: Bifoldable t => String -> ([a] -> a) -> t a a -> a
summarise function f xs = nonEmptyResult function (if binull xs then Nothing else Just (f (biList xs)))

bifoldr' :: Bifoldable t => (a -> c -> c) -> (b -> c -> c) -> c -> t a b -> c
bifoldr' f g end = foldr' id end . both f g

bifoldl' :: Bifoldable t => (c -> a -> c) -> (c -> b -> c) -> c -> t a b -> c
bifoldl' f g start = foldl' (flip id) start . both (flip f) (flip g)

bifoldr1, bifoldl1 :: Bifoldable t => (a -> a -> a) -> t a a -> a
bifoldr1 = summarise "bifoldr1" . foldr1
bifoldl1 = summarise "bifoldl1" . foldl1

bifoldrM :: (Bifoldable t, Monad m) => (a -> c -> m c) -> (b -> c -> m c) -> c -> t a b -> m c
bifoldrM f g end = foldrM id end . both f g

bifoldlM :: (Bifoldable t, Monad m) => (c -> a -> m c) -> (c -> b -> m c) -> c -> t a b -> m c
bifoldlM f g start = foldlM (flip id) start . both (flip f) (flip g)

bitraverse_, bimapM_ :: (Bifoldable t, Applicative f) => (a -> f c) -> (b -> f d) -> t a b -> f ()
bitraverse_ f g = bifoldr ((*>) . f) ((*>) . g) (pure ())
bimapM_ = bitraverse_

bifor_, biforM_ :: (Bifoldable t, Applicative f) => t a b -> (a -> f c) -> (b -> f d) -> f ()
bifor_ xs f g = bitraverse_ f g xs
biforM_ = bifor_

bisequence_, bisequenceA_ :: (Bifoldable t, Applicative f) => t (f a) (f b) -> f ()
bisequence_ = bitraverse_ id id
bisequenceA_ = bisequence_

biasum, bimsum :: (Bifoldable t, Alternative f) => t (f a) (f a) -> f a
biasum = asum . biList
bimsum = biasum

binull :: Bifoldable t => t a b -> Bool
binull = biall (const False) (const False)

bilength :: Bifoldable t => t a b -> Int
bilength = length . both Left Right

bielem, binotElem :: (Bifoldable t, Eq a) => a -> t a a -> Bool
bielem x = elem x . biList
binotElem x = not . bielem x

bimaximum, biminimum :: (Bifoldable t, Ord a) => t a a -> a
bimaximum = summarise "bimaximum" maximum
biminimum = summarise "biminimum" minimum

bimaximumBy, biminimumBy :: Bifoldable t => (a -> a -> Ordering) -> t a a -> a
bimaximumBy = summarise "bifoldr1" . maximumBy
biminimumBy = summarise "bifoldr1" . minimumBy

bisum, biproduct :: (Bifoldable t, Num a) => t a a -> a
bisum = sum . biList
biproduct = product . biList

biconcat :: Bifoldable t => t [a] [a] -> [a]
biconcat = bifold

biconcatMap :: Bifoldable t => (a -> [c]) -> (b -> [c]) -> t a b -> [c]
biconcatMap = bifoldMap

biand, bior :: Bifoldable t => t Bool Bool -> Bool
biand = biall id id
bior = biany id id

biany, biall :: Bifoldable t => (a -> Bool) -> (b -> Bool) -> t a b -> Bool
biany p q = or . both p q
biall p q = and . both p q

bifind :: Bifoldable t => (a -> Bool) -> t a a -> Maybe a
bifind wanted = find wanted . biList
