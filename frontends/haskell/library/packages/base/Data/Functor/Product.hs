-- | Two functors side by side.
module Data.Functor.Product (Product (..)) where

import Control.Monad.Zip
import Data.Functor.Classes
import Hsc.Fix
import Hsc.Pure

data Product f g a = Pair (f a) (g a) deriving (Functor, Foldable, Traversable)

deriving instance (Eq (f a), Eq (g a)) => Eq (Product f g a)
deriving instance (Ord (f a), Ord (g a)) => Ord (Product f g a)
deriving instance (Show (f a), Show (g a)) => Show (Product f g a)
deriving instance (Read (f a), Read (g a)) => Read (Product f g a)

leftPart :: Product f g a -> f a
leftPart (Pair x _) = x

rightPart :: Product f g a -> g a
rightPart (Pair _ y) = y

instance (Eq1 f, Eq1 g) => Eq1 (Product f g) where
  liftEq same (Pair x y) (Pair u v) = liftEq same x u && liftEq same y v

instance (Ord1 f, Ord1 g) => Ord1 (Product f g) where
  liftCompare order (Pair x y) (Pair u v) = liftCompare order x u <> liftCompare order y v

instance (Show1 f, Show1 g) => Show1 (Product f g) where
  liftShowsPrec one several precedence (Pair x y) =
    showsBinaryWith (liftShowsPrec one several) (liftShowsPrec one several) "Pair" precedence x y

instance (Read1 f, Read1 g) => Read1 (Product f g) where
  liftReadPrec one several = readData (readBinaryWith (liftReadPrec one several) (liftReadPrec one several) "Pair" Pair)

instance (Semigroup (f a), Semigroup (g a)) => Semigroup (Product f g a) where
  Pair x y <> Pair u v = Pair (x <> u) (y <> v)

instance (Monoid (f a), Monoid (g a)) => Monoid (Product f g a) where
  mempty = Pair mempty mempty

instance (Applicative f, Applicative g) => Applicative (Product f g) where
  pure x = Pair (pure x) (pure x)
  Pair f g <*> Pair x y = Pair (f <*> x) (g <*> y)

instance (Alternative f, Alternative g) => Alternative (Product f g) where
  empty = Pair empty empty
  Pair x y <|> Pair u v = Pair (x <|> u) (y <|> v)

instance (Monad f, Monad g) => Monad (Product f g) where
  Pair x y >>= next = Pair (x >>= leftPart . next) (y >>= rightPart . next)

instance (MonadPlus f, MonadPlus g) => MonadPlus (Product f g)

instance (MonadFix f, MonadFix g) => MonadFix (Product f g) where
  mfix f = Pair (mfix (leftPart . f)) (mfix (rightPart . f))

instance (MonadZip f, MonadZip g) => MonadZip (Product f g) where
  mzipWith f (Pair x y) (Pair u v) = Pair (mzipWith f x u) (mzipWith f y v)
