{-# LANGUAGE UndecidableInstances #-}

-- | One functor inside another.
module Data.Functor.Compose (Compose (..)) where

import Data.Functor.Classes
import Data.Type.Equality (TestEquality (..), inner)
import Hsc.Pure
import Hsc.Wrapper

infixr 9 `Compose`

newtype Compose f g a = Compose {getCompose :: f (g a)} deriving (Functor, Foldable, Traversable)

deriving instance Eq (f (g a)) => Eq (Compose f g a)
deriving instance Ord (f (g a)) => Ord (Compose f g a)
deriving instance Bounded (f (g a)) => Bounded (Compose f g a)
deriving instance Num (f (g a)) => Num (Compose f g a)
deriving instance Semigroup (f (g a)) => Semigroup (Compose f g a)
deriving instance Monoid (f (g a)) => Monoid (Compose f g a)

instance Show (f (g a)) => Show (Compose f g a) where
  showsPrec precedence = showsWrapper "Compose" precedence . getCompose

instance Read (f (g a)) => Read (Compose f g a) where
  readPrec = readWrapper "Compose" Compose

instance (Eq1 f, Eq1 g) => Eq1 (Compose f g) where
  liftEq same (Compose x) (Compose y) = liftEq (liftEq same) x y

instance (Ord1 f, Ord1 g) => Ord1 (Compose f g) where
  liftCompare order (Compose x) (Compose y) = liftCompare (liftCompare order) x y

instance (Show1 f, Show1 g) => Show1 (Compose f g) where
  liftShowsPrec one several precedence (Compose x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "Compose" precedence x

instance (Read1 f, Read1 g) => Read1 (Compose f g) where
  liftReadPrec one several =
    readData (readUnaryWith (liftReadPrec (liftReadPrec one several) (liftReadListPrec one several)) "Compose" Compose)

instance (Applicative f, Applicative g) => Applicative (Compose f g) where
  pure = Compose . pure . pure
  liftA2 f (Compose x) (Compose y) = Compose (liftA2 (liftA2 f) x y)

instance (Alternative f, Applicative g) => Alternative (Compose f g) where
  empty = Compose empty
  Compose x <|> Compose y = Compose (x <|> y)

instance TestEquality f => TestEquality (Compose f g) where
  testEquality (Compose x) (Compose y) = inner <$> testEquality x y
