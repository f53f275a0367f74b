-- | A writer that can also read what has been written so far.
module Control.Monad.Trans.Accum
  ( Accum, accum, runAccum, execAccum, evalAccum, mapAccum
  , AccumT (AccumT), runAccumT, execAccumT, evalAccumT, mapAccumT, look, looks, add
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity

newtype AccumT w m a = AccumT {runAccumT :: w -> m (a, w)}

type Accum w = AccumT w Identity

instance Functor m => Functor (AccumT w m) where
  fmap f = mapAccumT (fmap (\ ~(a, w) -> (f a, w)))

instance (Monoid w, Monad m) => Applicative (AccumT w m) where
  pure = looks . const
  (<*>) = ap

instance (Monoid w, Monad m) => Monad (AccumT w m) where
  m >>= k = AccumT $ \before -> do
    ~(a, early) <- runAccumT m before
    ~(b, late) <- runAccumT (k a) (before <> early)
    return (b, early <> late)

instance (Monoid w, MonadFail m) => MonadFail (AccumT w m) where
  fail = lift . fail

instance (Monoid w, MonadPlus m) => Alternative (AccumT w m) where
  empty = lift mzero
  left <|> right = AccumT (\w -> runAccumT left w `mplus` runAccumT right w)

instance (Monoid w, MonadPlus m) => MonadPlus (AccumT w m)

instance Monoid w => MonadTrans (AccumT w) where
  lift m = AccumT (\_ -> liftM (,mempty) m)

instance (Monoid w, MonadIO m) => MonadIO (AccumT w m) where
  liftIO = lift . liftIO

accum :: Monad m => (w -> (a, w)) -> AccumT w m a
accum f = AccumT (return . f)

runAccum :: Accum w a -> w -> (a, w)
runAccum m = runIdentity . runAccumT m

execAccum :: Accum w a -> w -> w
execAccum m = snd . runAccum m

evalAccum :: Monoid w => Accum w a -> w -> a
evalAccum m = fst . runAccum m

mapAccum :: ((a, w) -> (b, w)) -> Accum w a -> Accum w b
mapAccum f = mapAccumT (fmap f)

execAccumT :: Monad m => AccumT w m a -> w -> m w
execAccumT m = liftM snd . runAccumT m

evalAccumT :: (Monad m, Monoid w) => AccumT w m a -> w -> m a
evalAccumT m = liftM fst . runAccumT m

mapAccumT :: (m (a, w) -> n (b, w)) -> AccumT w m a -> AccumT w n b
mapAccumT f m = AccumT (f . runAccumT m)

look :: (Monoid w, Monad m) => AccumT w m w
look = looks id

looks :: (Monoid w, Monad m) => (w -> a) -> AccumT w m a
looks f = accum (\w -> (f w, mempty))

add :: Monad m => w -> AccumT w m ()
add w = accum (const ((), w))
