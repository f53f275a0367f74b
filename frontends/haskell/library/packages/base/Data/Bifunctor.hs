-- | Types that can be mapped over in two parameters.
module Data.Bifunctor (Bifunctor (..)) where

import Data.Functor.Const
import Hsc.Generics (K1 (..))

class Bifunctor p where
  bimap :: (a -> b) -> (c -> d) -> p a c -> p b d
  first :: (a -> b) -> p a c -> p b c
  second :: (b -> c) -> p a b -> p a c
  bimap f g = first f . second g
  first f = bimap f id
  second = bimap id
  {-# MINIMAL bimap | first, second #-}

instance Bifunctor Either where
  bimap f g = either (Left . f) (Right . g)

instance Bifunctor Const where
  bimap f _ = Const . f . getConst

instance Bifunctor (,) where
  bimap f g ~(x, y) = (f x, g y)

instance Bifunctor ((,,) a) where
  bimap f g ~(a, x, y) = (a, f x, g y)

instance Bifunctor ((,,,) a b) where
  bimap f g ~(a, b, x, y) = (a, b, f x, g y)

instance Bifunctor ((,,,,) a b c) where
  bimap f g ~(a, b, c, x, y) = (a, b, c, f x, g y)

instance Bifunctor ((,,,,,) a b c d) where
  bimap f g ~(a, b, c, d, x, y) = (a, b, c, d, f x, g y)

instance Bifunctor ((,,,,,,) a b c d e) where
  bimap f g ~(a, b, c, d, e, x, y) = (a, b, c, d, e, f x, g y)

instance Bifunctor (K1 i) where
  bimap f _ = K1 . f . unK1
