-- | Structures that have at least one element.
module Data.Foldable1
  ( Foldable1 (..), foldr1, foldr1', foldl1, foldl1', intercalate1
  , foldrM1, foldlM1, foldrMapM1, foldlMapM1, maximumBy, minimumBy
  ) where

import Data.Complex
import Data.Foldable (foldlM, foldr')
import Data.Functor.Compose
import Data.Functor.Identity
import Data.Functor.Product
import Data.Functor.Sum
import Data.List.NonEmpty (NonEmpty (..))
import qualified Data.List.NonEmpty as NonEmpty
import Data.Ord (Down (..))
import Data.Semigroup (sconcat)
import Data.Tuple
import Prelude hiding (foldl1, foldr1, head, last, maximum, minimum)

-- | A list of at least one element, as a function that prepends it.
newtype Prefix a = Prefix {prependTo :: [a] -> NonEmpty a}

instance Semigroup (Prefix a) where
  front <> back = Prefix (prependTo front . NonEmpty.toList . prependTo back)

class Foldable t => Foldable1 t where
  fold1 :: Semigroup m => t m -> m
  foldMap1, foldMap1' :: Semigroup m => (a -> m) -> t a -> m
  toNonEmpty :: t a -> NonEmpty a
  maximum, minimum :: Ord a => t a -> a
  head, last :: t a -> a
  foldrMap1, foldrMap1' :: (a -> b) -> (a -> b -> b) -> t a -> b
  foldlMap1, foldlMap1' :: (a -> b) -> (b -> a -> b) -> t a -> b
  fold1 = foldMap1 id
  foldMap1 f = foldrMap1 f ((<>) . f)
  foldMap1' f = foldlMap1' f (\acc x -> acc <> f x)
  toNonEmpty xs = prependTo (foldMap1 (Prefix . (:|)) xs) []
  maximum = foldl1' max
  minimum = foldl1' min
  head = NonEmpty.head . toNonEmpty
  last = NonEmpty.last . toNonEmpty
  foldrMap1 end f xs = case toNonEmpty xs of first :| others -> foldr (\y later x -> f x (later y)) end others first
  foldrMap1' end f xs = let list = toNonEmpty xs in foldr' f (end (NonEmpty.last list)) (NonEmpty.init list)
  foldlMap1 start f xs = case toNonEmpty xs of first :| others -> foldl f (start first) others
  foldlMap1' start f xs = case toNonEmpty xs of first :| others -> foldl' f (start first) others
  {-# MINIMAL foldMap1 | foldrMap1 #-}

foldr1, foldr1', foldl1, foldl1' :: Foldable1 t => (a -> a -> a) -> t a -> a
foldr1 = foldrMap1 id
foldr1' = foldrMap1' id
foldl1 = foldlMap1 id
foldl1' = foldlMap1' id

intercalate1 :: (Foldable1 t, Semigroup m) => m -> t m -> m
intercalate1 separator = foldr1 (\x rest -> x <> separator <> rest)

foldrM1, foldlM1 :: (Foldable1 t, Monad m) => (a -> a -> m a) -> t a -> m a
foldrM1 = foldrMapM1 return
foldlM1 = foldlMapM1 return

foldrMapM1 :: (Foldable1 t, Monad m) => (a -> m b) -> (a -> b -> m b) -> t a -> m b
foldrMapM1 end f = foldrMap1 end (\x rest -> rest >>= f x)

foldlMapM1 :: (Foldable1 t, Monad m) => (a -> m b) -> (b -> a -> m b) -> t a -> m b
foldlMapM1 start f xs = case toNonEmpty xs of first :| others -> start first >>= \acc -> foldlM f acc others

maximumBy, minimumBy :: Foldable1 t => (a -> a -> Ordering) -> t a -> a
maximumBy order = foldl1' (\x y -> if order x y == GT then x else y)
minimumBy order = foldl1' (\x y -> if order x y == GT then y else x)

instance Foldable1 NonEmpty where
  foldMap1 f = sconcat . fmap f
  toNonEmpty = id

instance Foldable1 Identity where foldMap1 f = f . runIdentity
instance Foldable1 Solo where foldMap1 f = f . getSolo
instance Foldable1 Down where foldMap1 f = f . getDown
instance Foldable1 ((,) a) where foldMap1 f = f . snd
instance Foldable1 Complex where foldMap1 f (x :+ y) = f x <> f y
instance (Foldable1 f, Foldable1 g) => Foldable1 (Compose f g) where foldMap1 f = foldMap1 (foldMap1 f) . getCompose

instance (Foldable1 f, Foldable1 g) => Foldable1 (Product f g) where
  foldMap1 f (Pair x y) = foldMap1 f x <> foldMap1 f y

instance (Foldable1 f, Foldable1 g) => Foldable1 (Sum f g) where
  foldMap1 f (InL x) = foldMap1 f x
  foldMap1 f (InR y) = foldMap1 f y
