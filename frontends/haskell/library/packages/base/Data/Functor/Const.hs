-- | The functor that ignores its argument.
module Data.Functor.Const (Const (..)) where

import Hsc.Bits
import Hsc.Ix
import Hsc.Overloading
import Hsc.Pure
import Hsc.Wrapper

newtype Const a b = Const {getConst :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits
    , Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat
    )

instance Show a => Show (Const a b) where
  showsPrec precedence = showsWrapper "Const" precedence . getConst

instance Read a => Read (Const a b) where
  readPrec = readWrapper "Const" Const

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Foldable (Const a) where
  foldr _ end _ = end

instance Traversable (Const a) where
  traverse _ (Const x) = pure (Const x)

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  Const x <*> Const y = Const (mappend x y)
