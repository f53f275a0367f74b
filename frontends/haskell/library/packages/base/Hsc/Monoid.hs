{-# LANGUAGE NoImplicitPrelude #-}

-- | Semigroups and monoids.
module Hsc.Monoid where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.Num
import Hsc.Prim
import Hsc.Real

infixr 6 <>

class Semigroup a where
  (<>) :: a -> a -> a
  sconcat :: NonEmpty a -> a
  stimes :: Integral b => b -> a -> a
  x <> y = sconcat (x :| [y])
  sconcat (first :| others) = go first others
    where
      go x [] = x
      go x (y : ys) = x <> go y ys
  stimes count x
    | count <= 0 = errorWithoutStackTrace "stimes: positive multiplier expected"
    | otherwise = repeatedSquaring (<>) x count
  {-# MINIMAL (<>) | sconcat #-}

class Semigroup a => Monoid a where
  mempty :: a
  mappend :: a -> a -> a
  mconcat :: [a] -> a
  mempty = mconcat []
  mappend = (<>)
  mconcat xs = foldrList mappend mempty xs
  {-# MINIMAL mempty | mconcat #-}

stimesMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesMonoid: negative multiplier"
  EQ -> mempty
  GT -> repeatedSquaring mappend x count

stimesIdempotent :: Integral b => b -> a -> a
stimesIdempotent count x
  | count <= 0 = errorWithoutStackTrace "stimesIdempotent: positive multiplier expected"
  | otherwise = x

stimesIdempotentMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesIdempotentMonoid count x = case compare count 0 of
  LT -> errorWithoutStackTrace "stimesIdempotentMonoid: negative multiplier"
  EQ -> mempty
  GT -> x

instance Semigroup [a] where
  (<>) = (++)
  stimes count xs
    | count < 0 = errorWithoutStackTrace "stimes: [], negative multiplier"
    | otherwise = go count
    where
      go left = if left == 0 then [] else xs ++ go (left - 1)

instance Monoid [a] where
  mempty = []
  mconcat = concatMapList id

instance Semigroup (NonEmpty a) where
  (x :| xs) <> other = x :| (xs ++ case other of y :| ys -> y : ys)

instance Semigroup b => Semigroup (a -> b) where
  f <> g = \x -> f x <> g x
  stimes count f = \x -> stimes count (f x)

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty
  mconcat fs x = mconcat (map (\f -> f x) fs)

instance Semigroup () where
  _ <> _ = ()
  sconcat _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()
  mconcat _ = ()

instance Semigroup Ordering where
  EQ <> later = later
  decided <> _ = decided
  stimes = stimesIdempotentMonoid

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> other = other
  other <> Nothing = other
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes count (Just x) = case compare count 0 of
    LT -> errorWithoutStackTrace "stimes: Maybe, negative multiplier"
    EQ -> Nothing
    GT -> Just (stimes count x)

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup (Either a b) where
  Left _ <> other = other
  right <> _ = right
  stimes = stimesIdempotent

instance Semigroup a => Semigroup (IO a) where
  first <> second = bindIO first (\x -> bindIO second (\y -> returnIO (x <> y)))

instance Monoid a => Monoid (IO a) where
  mempty = returnIO mempty

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (a', b') = (a <> a', b <> b')
  stimes n (a, b) = (stimes n a, stimes n b)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (a', b', c') = (a <> a', b <> b', c <> c')
  stimes n (a, b, c) = (stimes n a, stimes n b, stimes n c)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d) => Semigroup (a, b, c, d) where
  (a, b, c, d) <> (a', b', c', d') = (a <> a', b <> b', c <> c', d <> d')
  stimes n (a, b, c, d) = (stimes n a, stimes n b, stimes n c, stimes n d)

instance (Semigroup a, Semigroup b, Semigroup c, Semigroup d, Semigroup e) => Semigroup (a, b, c, d, e) where
  (a, b, c, d, e) <> (a', b', c', d', e') = (a <> a', b <> b', c <> c', d <> d', e <> e')
  stimes n (a, b, c, d, e) = (stimes n a, stimes n b, stimes n c, stimes n d, stimes n e)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

instance (Monoid a, Monoid b, Monoid c, Monoid d) => Monoid (a, b, c, d) where
  mempty = (mempty, mempty, mempty, mempty)

instance (Monoid a, Monoid b, Monoid c, Monoid d, Monoid e) => Monoid (a, b, c, d, e) where
  mempty = (mempty, mempty, mempty, mempty, mempty)
