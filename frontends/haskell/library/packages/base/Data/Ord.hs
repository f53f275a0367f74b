-- | Order.
module Data.Ord (Ord (..), Ordering (..), comparing, clamp, Down (..)) where

import Hsc.Bits
import Hsc.Fix
import Hsc.Ix
import Hsc.Pure
import Hsc.Wrapper

comparing :: Ord a => (b -> a) -> b -> b -> Ordering
comparing view = \x y -> compare (view x) (view y)
{-# INLINE comparing #-}

clamp :: Ord a => (a, a) -> a -> a
clamp (low, high) x = min high (max x low)

-- | Reverses the order.
newtype Down a = Down {getDown :: a}
  deriving (Eq, Num, Semigroup, Monoid, Bits, FiniteBits, Ix, Real, Fractional, Floating, RealFrac, RealFloat)

deriving instance Functor Down
deriving instance Foldable Down
deriving instance Traversable Down

instance Ord a => Ord (Down a) where
  compare (Down x) (Down y) = compare y x
  Down x < Down y = y < x
  Down x <= Down y = y <= x
  Down x > Down y = y > x
  Down x >= Down y = y >= x
  min (Down x) (Down y) = Down (max y x)
  max (Down x) (Down y) = Down (min y x)

instance Bounded a => Bounded (Down a) where
  minBound = Down maxBound
  maxBound = Down minBound

instance (Enum a, Bounded a, Eq a) => Enum (Down a) where
  succ = fmap pred
  pred = fmap succ
  toEnum = Down . toEnum . complement
  fromEnum = complement . fromEnum . getDown
  enumFrom = boundedEnumFrom
  enumFromThen = boundedEnumFromThen

instance Show a => Show (Down a) where
  showsPrec precedence = showsWrapper "Down" precedence . getDown

instance Read a => Read (Down a) where
  readPrec = readWrapper "Down" Down

instance Applicative Down where
  pure = Down
  (<*>) = ap

instance Monad Down where
  Down x >>= f = f x

instance MonadFix Down where
  mfix f = fix (f . getDown)
