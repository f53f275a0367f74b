-- | A container whose elements are visited in the opposite order.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative
import Control.Applicative.Backwards
import Control.Monad
import Data.Functor.Classes
import Data.Functor.Contravariant
import Data.Monoid (Dual (..))

newtype Reverse f a = Reverse {getReverse :: f a}
  deriving (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFail)

instance Foldable f => Foldable (Reverse f) where
  foldMap f = getDual . foldMap (Dual . f) . getReverse

instance Traversable f => Traversable (Reverse f) where
  traverse f = fmap Reverse . forwards . traverse (Backwards . f) . getReverse

deriving instance Eq1 f => Eq1 (Reverse f)
deriving instance Ord1 f => Ord1 (Reverse f)
deriving instance Contravariant f => Contravariant (Reverse f)

instance Show1 f => Show1 (Reverse f) where
  liftShowsPrec one many precedence (Reverse x) = showsUnaryWith (liftShowsPrec one many) "Reverse" precedence x

instance Read1 f => Read1 (Reverse f) where
  liftReadPrec one many = readData (readUnaryWith (liftReadPrec one many) "Reverse" Reverse)

instance (Eq1 f, Eq a) => Eq (Reverse f a) where (==) = eq1
instance (Ord1 f, Ord a) => Ord (Reverse f a) where compare = compare1
instance (Show1 f, Show a) => Show (Reverse f a) where showsPrec = showsPrec1
instance (Read1 f, Read a) => Read (Reverse f a) where readsPrec = readsPrec1
