-- | A container whose elements are visited in the opposite order.
module Data.Functor.Reverse (Reverse (..)) where

import Control.Applicative
import Control.Applicative.Backwards
import Control.Monad
import Data.Monoid (Dual (..))

newtype Reverse f a = Reverse {getReverse :: f a}
  deriving (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFail)

instance Foldable f => Foldable (Reverse f) where
  foldMap f = getDual . foldMap (Dual . f) . getReverse

instance Traversable f => Traversable (Reverse f) where
  traverse f = fmap Reverse . forwards . traverse (Backwards . f) . getReverse
