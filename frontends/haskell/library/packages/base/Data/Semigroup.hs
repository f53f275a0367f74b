-- | Semigroups, and wrappers that choose one for a type.
module Data.Semigroup
  ( Semigroup (..), stimesMonoid, stimesIdempotent, stimesIdempotentMonoid, mtimesDefault
  , Min (..), Max (..), First (..), Last (..), WrappedMonoid (..)
  , Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..)
  , diff, cycle1, Arg (..), ArgMin, ArgMax
  ) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Monoid hiding (First (..), Last (..))
import Hsc.Fix
import Hsc.Pure

newtype Min a = Min {getMin :: a} deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)
newtype Max a = Max {getMax :: a} deriving (Eq, Ord, Show, Read, Bounded, Enum, Num, Functor, Foldable, Traversable)
newtype First a = First {getFirst :: a} deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)
newtype Last a = Last {getLast :: a} deriving (Eq, Ord, Show, Read, Bounded, Enum, Functor, Foldable, Traversable)
newtype WrappedMonoid m = WrapMonoid {unwrapMonoid :: m} deriving (Eq, Ord, Show, Read, Bounded, Enum)

-- | Compares by its first part alone.
data Arg a b = Arg a b deriving (Show, Read, Functor, Foldable, Traversable)

type ArgMin a b = Min (Arg a b)
type ArgMax a b = Max (Arg a b)

mtimesDefault :: (Integral b, Monoid a) => b -> a -> a
mtimesDefault count x = if count == 0 then mempty else stimes count x

diff :: Semigroup m => m -> Endo m
diff = Endo . (<>)

cycle1 :: Semigroup m => m -> m
cycle1 = fix . (<>)

instance Ord a => Semigroup (Min a) where
  (<>) = liftA2 min
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Min a) where
  mempty = maxBound

instance Ord a => Semigroup (Max a) where
  (<>) = liftA2 max
  stimes = stimesIdempotent

instance (Ord a, Bounded a) => Monoid (Max a) where
  mempty = minBound

instance Semigroup (First a) where
  x <> _ = x
  stimes = stimesIdempotent

instance Semigroup (Last a) where
  _ <> y = y
  stimes = stimesIdempotent

instance Monoid m => Semigroup (WrappedMonoid m) where
  WrapMonoid x <> WrapMonoid y = WrapMonoid (mappend x y)

instance Monoid m => Monoid (WrappedMonoid m) where
  mempty = WrapMonoid mempty

instance Eq a => Eq (Arg a b) where
  Arg x _ == Arg y _ = x == y

instance Ord a => Ord (Arg a b) where
  compare (Arg x _) (Arg y _) = compare x y
  max x y = if x >= y then x else y

instance Bifunctor Arg where
  bimap f g (Arg x y) = Arg (f x) (g y)

instance Bifoldable Arg where
  bifoldMap f g (Arg x y) = f x <> g y

instance Bitraversable Arg where
  bitraverse f g (Arg x y) = liftA2 Arg (f x) (g y)

instance Applicative Min where { pure = Min; (<*>) = ap }
instance Applicative Max where { pure = Max; (<*>) = ap }
instance Applicative First where { pure = First; (<*>) = ap }
instance Applicative Last where { pure = Last; (<*>) = ap }

instance Monad Min where Min x >>= f = f x
instance Monad Max where Max x >>= f = f x
instance Monad First where First x >>= f = f x
instance Monad Last where Last x >>= f = f x

instance MonadFix Min where mfix f = fix (f . getMin)
instance MonadFix Max where mfix f = fix (f . getMax)
instance MonadFix First where mfix f = fix (f . getFirst)
instance MonadFix Last where mfix f = fix (f . getLast)
