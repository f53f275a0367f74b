{-# LANGUAGE NoImplicitPrelude #-}

-- | Traversals that carry a state.
module Hsc.Accumulate where

import Hsc.Pure

-- | A state that is threaded lazily to the right, to the left, or through a monad.
newtype Rightward s a = Rightward {runRightward :: s -> (s, a)} deriving (Functor)
newtype Leftward s a = Leftward {runLeftward :: s -> (s, a)} deriving (Functor)
newtype Through s m a = Through {runThrough :: s -> m (s, a)}

instance Applicative (Rightward s) where
  pure x = Rightward (, x)
  liftA2 f left right = Rightward $ \start ->
    let (middle, x) = runRightward left start
        (end, y) = runRightward right middle
     in (end, f x y)

instance Applicative (Leftward s) where
  pure x = Leftward (, x)
  liftA2 f left right = Leftward $ \start ->
    let (middle, y) = runLeftward right start
        (end, x) = runLeftward left middle
     in (end, f x y)

instance Monad m => Functor (Through s m) where
  fmap f action = Through (fmap (fmap f) . runThrough action)

instance Monad m => Applicative (Through s m) where
  pure x = Through (\state -> return (state, x))
  liftA2 f left right = Through $ \start -> do
    (middle, x) <- runThrough left start
    (end, y) <- runThrough right middle
    return (end, f x y)

mapAccumL, mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL f start xs = runRightward (traverse (Rightward . flip f) xs) start
mapAccumR f start xs = runLeftward (traverse (Leftward . flip f) xs) start

mapAccumM :: (Monad m, Traversable t) => (s -> a -> m (s, b)) -> s -> t a -> m (s, t b)
mapAccumM f start xs = runThrough (traverse (Through . flip f) xs) start
