{-# LANGUAGE NoImplicitPrelude #-}

-- | Structures that can be rebuilt while running an action for each element.
module Hsc.Traversable where

import Hsc.Base
import Hsc.Foldable
import Hsc.Monad

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  sequenceA :: Applicative f => t (f a) -> f (t a)
  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  sequence :: Monad m => t (m a) -> m (t a)
  traverse f xs = sequenceA (fmap f xs)
  sequenceA actions = traverse id actions
  mapM f xs = traverse f xs
  sequence actions = sequenceA actions
  {-# MINIMAL traverse | sequenceA #-}

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM xs f = mapM f xs
{-# INLINE forM #-}

instance Traversable [] where
  traverse f xs = foldrList (\x rest -> liftA2 (:) (f x) rest) (pure []) xs
  {-# INLINE traverse #-}

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)

instance Traversable Maybe where
  traverse _ Nothing = pure Nothing
  traverse f (Just x) = Just <$> f x

instance Traversable (Either e) where
  traverse _ (Left problem) = pure (Left problem)
  traverse f (Right x) = Right <$> f x

instance Traversable ((,) a) where
  traverse f (a, x) = (,) a <$> f x
