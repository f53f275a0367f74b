-- | One of two functors.
module Data.Functor.Sum (Sum (..)) where

import Data.Functor.Classes
import Hsc.Read.Prec ((+++))

data Sum f g a = InL (f a) | InR (g a) deriving (Functor, Foldable, Traversable)

deriving instance (Eq (f a), Eq (g a)) => Eq (Sum f g a)
deriving instance (Ord (f a), Ord (g a)) => Ord (Sum f g a)
deriving instance (Show (f a), Show (g a)) => Show (Sum f g a)
deriving instance (Read (f a), Read (g a)) => Read (Sum f g a)

toEither :: Sum f g a -> Either (f a) (g a)
toEither (InL x) = Left x
toEither (InR y) = Right y

instance (Eq1 f, Eq1 g) => Eq1 (Sum f g) where
  liftEq same x y = liftEq2 (liftEq same) (liftEq same) (toEither x) (toEither y)

instance (Ord1 f, Ord1 g) => Ord1 (Sum f g) where
  liftCompare order x y = liftCompare2 (liftCompare order) (liftCompare order) (toEither x) (toEither y)

instance (Show1 f, Show1 g) => Show1 (Sum f g) where
  liftShowsPrec one several precedence (InL x) = showsUnaryWith (liftShowsPrec one several) "InL" precedence x
  liftShowsPrec one several precedence (InR y) = showsUnaryWith (liftShowsPrec one several) "InR" precedence y

instance (Read1 f, Read1 g) => Read1 (Sum f g) where
  liftReadPrec one several =
    readData (readUnaryWith (liftReadPrec one several) "InL" InL +++ readUnaryWith (liftReadPrec one several) "InR" InR)
