{-# LANGUAGE PatternSynonyms #-}

-- | Pairs, and the tuple of one.
module Data.Tuple (Solo (.., Solo), getSolo, fst, snd, curry, uncurry, swap) where

import Hsc.Fix
import Hsc.Pure

swap :: (a, b) -> (b, a)
swap (x, y) = (y, x)

-- | The constructor's name before base 4.18.
pattern Solo :: a -> Solo a
pattern Solo x = MkSolo x
{-# COMPLETE Solo #-}

getSolo :: Solo a -> a
getSolo (MkSolo x) = x

deriving instance Bounded a => Bounded (Solo a)
deriving instance Functor Solo
deriving instance Foldable Solo
deriving instance Traversable Solo

instance Applicative Solo where
  pure = MkSolo
  (<*>) = ap

instance Monad Solo where
  MkSolo x >>= f = f x

instance MonadFix Solo where
  mfix f = fix (f . getSolo)

instance Semigroup a => Semigroup (Solo a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (Solo a) where
  mempty = MkSolo mempty
