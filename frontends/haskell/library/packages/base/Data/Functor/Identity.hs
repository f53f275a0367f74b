-- | The functor that adds nothing.
module Data.Functor.Identity (Identity (..)) where

import Hsc.Bits
import Hsc.Fix
import Hsc.Ix
import Hsc.Overloading
import Hsc.Pure
import Hsc.Wrapper

newtype Identity a = Identity {runIdentity :: a}
  deriving
    ( Eq, Ord, Bounded, Enum, Ix, Semigroup, Monoid, IsString, Bits, FiniteBits
    , Num, Real, Integral, Fractional, Floating, RealFrac, RealFloat, Functor, Foldable, Traversable
    )

instance Show a => Show (Identity a) where
  showsPrec precedence = showsWrapper "Identity" precedence . runIdentity

instance Read a => Read (Identity a) where
  readPrec = readWrapper "Identity" Identity

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)
  _ *> second = second

instance Monad Identity where
  Identity x >>= f = f x

instance MonadFix Identity where
  mfix f = fix (f . runIdentity)
