-- | Monads, and loops in them.
module Control.Monad
  ( Functor (..), Monad ((>>=), (>>), return), MonadFail (..), MonadPlus (..)
  , mapM, mapM_, forM, forM_, sequence, sequence_, (=<<), (>=>), (<=<), forever, void
  , join, msum, mfilter, filterM, mapAndUnzipM, zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_
  , guard, when, unless, liftM, liftM2, liftM3, liftM4, liftM5, ap, (<$!>), (<$>)
  ) where

import Data.Foldable
import Hsc.Pure

infixr 1 >=>, <=<
infixl 4 <$!>

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
f >=> g = \x -> f x >>= g

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> action = action >>= \x -> return $! f x

forever :: Applicative f => f a -> f b
forever action = let loop = action *> loop in loop
{-# INLINE forever #-}

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter keep action = action >>= \x -> if keep x then return x else mzero

filterM :: Applicative m => (a -> m Bool) -> [a] -> m [a]
filterM keep xs = foldr (\x -> liftA2 (\kept others -> if kept then x : others else others) (keep x)) (pure []) xs
{-# INLINE filterM #-}

mapAndUnzipM :: Applicative m => (a -> m (b, c)) -> [a] -> m ([b], [c])
mapAndUnzipM f xs = unzip <$> traverse f xs

zipWithM :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m [c]
zipWithM f xs ys = sequenceA (zipWith f xs ys)
{-# INLINE zipWithM #-}

zipWithM_ :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m ()
zipWithM_ f xs ys = sequenceA_ (zipWith f xs ys)
{-# INLINE zipWithM_ #-}

foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM f start xs = foldlM f start xs
{-# INLINE foldM #-}

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ f start xs = foldlM f start xs >> return ()
{-# INLINE foldM_ #-}

replicateM :: Applicative m => Int -> m a -> m [a]
replicateM count action = sequenceA (replicate count action)
{-# INLINE replicateM #-}

replicateM_ :: Applicative m => Int -> m a -> m ()
replicateM_ count action = sequenceA_ (replicate count action)
{-# INLINE replicateM_ #-}

liftM3 :: Monad m => (a -> b -> c -> r) -> m a -> m b -> m c -> m r
liftM3 f a b c = a >>= \x -> liftM2 (f x) b c

liftM4 :: Monad m => (a -> b -> c -> d -> r) -> m a -> m b -> m c -> m d -> m r
liftM4 f a b c d = a >>= \x -> liftM3 (f x) b c d

liftM5 :: Monad m => (a -> b -> c -> d -> e -> r) -> m a -> m b -> m c -> m d -> m e -> m r
liftM5 f a b c d e = a >>= \x -> liftM4 (f x) b c d e
