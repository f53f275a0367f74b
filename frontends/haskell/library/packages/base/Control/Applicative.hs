{-# LANGUAGE TypeFamilies #-}

-- | Functors whose effects can be sequenced, and chosen between.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), WrappedMonad (..), WrappedArrow (..), ZipList (..)
  , (<$>), (<$), (<**>), liftA, liftA3, optional, asum
  ) where

import Control.Arrow
import Data.Foldable (asum)
import Data.Functor.Const
import Hsc.IsList
import Hsc.Monad

infixl 4 <**>

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
(<**>) = liftA2 (\x f -> f x)

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f xs = pure f <*> xs

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f xs ys zs = liftA2 f xs ys <*> zs

optional :: Alternative f => f a -> f (Maybe a)
optional action = Just <$> action <|> pure Nothing

newtype ZipList a = ZipList {getZipList :: [a]} deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)

instance IsList (ZipList a) where
  type Item (ZipList a) = a
  fromList = ZipList
  toList = getZipList

instance Applicative ZipList where
  pure = ZipList . repeat
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Alternative ZipList where
  empty = ZipList []
  ZipList front <|> ZipList back = ZipList (overlay front back)
    where
      overlay [] ys = ys
      overlay (x : xs) ys = x : overlay xs (drop 1 ys)

newtype WrappedMonad m a = WrapMonad {unwrapMonad :: m a}

instance Monad m => Functor (WrappedMonad m) where
  fmap = liftM

instance Monad m => Applicative (WrappedMonad m) where
  pure = WrapMonad . pure
  (<*>) = ap

instance Monad m => Monad (WrappedMonad m) where
  WrapMonad action >>= next = WrapMonad (action >>= unwrapMonad . next)

instance MonadPlus m => Alternative (WrappedMonad m) where
  empty = WrapMonad mzero
  WrapMonad x <|> WrapMonad y = WrapMonad (mplus x y)

newtype WrappedArrow a b c = WrapArrow {unwrapArrow :: a b c}

instance Arrow a => Functor (WrappedArrow a b) where
  fmap f (WrapArrow source) = WrapArrow (source >>^ f)

instance Arrow a => Applicative (WrappedArrow a b) where
  pure = WrapArrow . arr . const
  liftA2 f (WrapArrow x) (WrapArrow y) = WrapArrow (x &&& y >>^ uncurry f)

instance ArrowPlus a => Alternative (WrappedArrow a b) where
  empty = WrapArrow zeroArrow
  WrapArrow x <|> WrapArrow y = WrapArrow (x <+> y)
