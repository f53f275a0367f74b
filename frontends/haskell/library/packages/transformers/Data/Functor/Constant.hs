-- | The functor that ignores its argument.
module Data.Functor.Constant (Constant (..)) where

import Data.Bifoldable
import Data.Bifunctor
import Data.Bitraversable
import Data.Functor.Classes
import Data.Functor.Contravariant
import Text.Read (Read (..))

newtype Constant a b = Constant {getConstant :: a}
  deriving (Eq, Ord, Functor, Foldable, Traversable, Semigroup, Monoid)

instance Monoid a => Applicative (Constant a) where
  pure _ = Constant mempty
  Constant a <*> Constant b = Constant (a <> b)

instance Contravariant (Constant a) where contramap _ = Constant . getConstant
instance Bifunctor Constant where bimap f _ = Constant . f . getConstant
instance Bifoldable Constant where bifoldMap f _ = f . getConstant
instance Bitraversable Constant where bitraverse f _ = fmap Constant . f . getConstant

instance Eq2 Constant where liftEq2 equal _ (Constant a) (Constant b) = equal a b
instance Ord2 Constant where liftCompare2 order _ (Constant a) (Constant b) = order a b
instance Show2 Constant where liftShowsPrec2 one _ _ _ level = showsUnaryWith one "Constant" level . getConstant
instance Read2 Constant where liftReadPrec2 one _ _ _ = readData (readUnaryWith one "Constant" Constant)

instance Eq a => Eq1 (Constant a) where liftEq = liftEq2 (==)
instance Ord a => Ord1 (Constant a) where liftCompare = liftCompare2 compare
instance Show a => Show1 (Constant a) where liftShowsPrec = liftShowsPrec2 showsPrec showList
instance Read a => Read1 (Constant a) where liftReadPrec = liftReadPrec2 readPrec readListPrec

instance Show a => Show (Constant a b) where showsPrec level = showsUnaryWith showsPrec "Constant" level . getConstant
instance Read a => Read (Constant a b) where readPrec = readData (readUnaryWith readPrec "Constant" Constant)
