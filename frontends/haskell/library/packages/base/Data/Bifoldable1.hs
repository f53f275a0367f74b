-- | Structures with elements of two types that have at least one element.
module Data.Bifoldable1 (Bifoldable1 (..)) where

import Data.Bifoldable
import Data.Functor.Const
import Data.Semigroup (Arg (..))

class Bifoldable t => Bifoldable1 t where
  bifold1 :: Semigroup m => t m m -> m
  bifoldMap1 :: Semigroup m => (a -> m) -> (b -> m) -> t a b -> m
  bifold1 = bifoldMap1 id id
  {-# MINIMAL bifoldMap1 #-}

instance Bifoldable1 Either where bifoldMap1 = either
instance Bifoldable1 Const where bifoldMap1 f _ = f . getConst
instance Bifoldable1 Arg where bifoldMap1 f g (Arg x y) = f x <> g y
instance Bifoldable1 (,) where bifoldMap1 f g (x, y) = f x <> g y
instance Bifoldable1 ((,,) a) where bifoldMap1 f g (_, x, y) = f x <> g y
