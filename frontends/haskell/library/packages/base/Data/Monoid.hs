-- | Monoids, and wrappers that choose one for a type.
module Data.Monoid
  ( Monoid (..), (<>), Dual (..), Endo (..), All (..), Any (..), Sum (..), Product (..), First (..), Last (..)
  , Alt (..), Ap (..)
  ) where

import Hsc.Fix
import Hsc.Pure

newtype Dual a = Dual {getDual :: a} deriving (Eq, Ord, Show, Read, Bounded, Functor, Foldable, Traversable)
newtype Endo a = Endo {appEndo :: a -> a}
newtype All = All {getAll :: Bool} deriving (Eq, Ord, Show, Read, Bounded)
newtype Any = Any {getAny :: Bool} deriving (Eq, Ord, Show, Read, Bounded)
newtype Sum a = Sum {getSum :: a} deriving (Eq, Ord, Show, Read, Bounded, Num, Functor, Foldable, Traversable)

newtype Product a = Product {getProduct :: a}
  deriving (Eq, Ord, Show, Read, Bounded, Num, Functor, Foldable, Traversable)

newtype First a = First {getFirst :: Maybe a}
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, MonadFix, Foldable, Traversable)

newtype Last a = Last {getLast :: Maybe a}
  deriving (Eq, Ord, Show, Read, Functor, Applicative, Monad, MonadFix, Foldable, Traversable)

newtype Alt f a = Alt {getAlt :: f a}
  deriving
    ( Eq, Ord, Show, Read, Enum, Num
    , Functor, Applicative, Alternative, Monad, MonadPlus, MonadFix, Foldable, Traversable
    )

newtype Ap f a = Ap {getAp :: f a}
  deriving
    ( Eq, Ord, Show, Read, Enum
    , Functor, Applicative, Alternative, Monad, MonadFail, MonadPlus, MonadFix, Foldable, Traversable
    )

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count = fmap (stimes count)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = stimesMonoid

instance Monoid (Endo a) where
  mempty = Endo id

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = stimesIdempotentMonoid

instance Monoid All where
  mempty = All True

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = stimesIdempotentMonoid

instance Monoid Any where
  mempty = Any False

instance Num a => Semigroup (Sum a) where
  (<>) = (+)
  stimes count x = fromIntegral count * x

instance Num a => Monoid (Sum a) where
  mempty = 0

instance Num a => Semigroup (Product a) where
  (<>) = (*)
  stimes count x = x ^ count

instance Num a => Monoid (Product a) where
  mempty = 1

instance Semigroup (First a) where
  First x <> First y = First (x <|> y)
  stimes = stimesIdempotentMonoid

instance Monoid (First a) where
  mempty = First Nothing

instance Semigroup (Last a) where
  Last x <> Last y = Last (y <|> x)
  stimes = stimesIdempotentMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

instance Alternative f => Semigroup (Alt f a) where
  (<>) = (<|>)
  stimes = stimesMonoid

instance Alternative f => Monoid (Alt f a) where
  mempty = empty

instance (Applicative f, Semigroup a) => Semigroup (Ap f a) where
  (<>) = liftA2 (<>)

instance (Applicative f, Monoid a) => Monoid (Ap f a) where
  mempty = pure mempty

instance (Applicative f, Bounded a) => Bounded (Ap f a) where
  minBound = pure minBound
  maxBound = pure maxBound

instance (Applicative f, Num a) => Num (Ap f a) where
  (+) = liftA2 (+)
  (*) = liftA2 (*)
  negate = fmap negate
  abs = fmap abs
  signum = fmap signum
  fromInteger = pure . fromInteger

instance Applicative Dual where { pure = Dual; (<*>) = ap }
instance Applicative Sum where { pure = Sum; (<*>) = ap }
instance Applicative Product where { pure = Product; (<*>) = ap }

instance Monad Dual where Dual x >>= f = f x
instance Monad Sum where Sum x >>= f = f x
instance Monad Product where Product x >>= f = f x

instance MonadFix Dual where mfix f = fix (f . getDual)
instance MonadFix Sum where mfix f = fix (f . getSum)
instance MonadFix Product where mfix f = fix (f . getProduct)
