-- | Computations in continuation-passing style.
module Control.Monad.Trans.Cont
  ( Cont, cont, runCont, evalCont, mapCont, withCont, reset, shift
  , ContT (..), evalContT, mapContT, withContT, callCC, resetT, shiftT, liftLocal
  ) where

import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Data.Functor.Identity

newtype ContT r m a = ContT {runContT :: (a -> m r) -> m r}

type Cont r = ContT r Identity

instance Functor (ContT r m) where
  fmap f = withContT (. f)

instance Applicative (ContT r m) where
  pure a = ContT (\next -> next a)
  left <*> right = ContT (\next -> runContT left (\f -> runContT right (next . f)))
  m *> rest = m >>= const rest

instance Monad (ContT r m) where
  m >>= k = ContT (\next -> runContT m (\a -> runContT (k a) next))

instance MonadFail m => MonadFail (ContT r m) where
  fail = lift . fail

instance MonadTrans (ContT r) where
  lift m = ContT (m >>=)

instance MonadIO m => MonadIO (ContT r m) where
  liftIO = lift . liftIO

cont :: ((a -> r) -> r) -> Cont r a
cont f = ContT (\next -> Identity (f (runIdentity . next)))

runCont :: Cont r a -> (a -> r) -> r
runCont m next = runIdentity (runContT m (Identity . next))

evalCont :: Cont r r -> r
evalCont m = runCont m id

mapCont :: (r -> r) -> Cont r a -> Cont r a
mapCont f = mapContT (fmap f)

withCont :: ((b -> r) -> a -> r) -> Cont r a -> Cont r b
withCont f m = cont (runCont m . f)

reset :: Cont r r -> Cont q r
reset = resetT

shift :: ((a -> r) -> Cont r r) -> Cont r a
shift f = cont (evalCont . f)

evalContT :: Monad m => ContT r m r -> m r
evalContT m = runContT m return

mapContT :: (m r -> m r) -> ContT r m a -> ContT r m a
mapContT f m = ContT (f . runContT m)

withContT :: ((b -> m r) -> a -> m r) -> ContT r m a -> ContT r m b
withContT f m = ContT (runContT m . f)

callCC :: ((a -> ContT r m b) -> ContT r m a) -> ContT r m a
callCC body = ContT (\next -> runContT (body (\a -> ContT (\_ -> next a))) next)

resetT :: Monad m => ContT r m r -> ContT q m r
resetT = lift . evalContT

shiftT :: Monad m => ((a -> m r) -> ContT r m r) -> ContT r m a
shiftT f = ContT (evalContT . f)

liftLocal :: Monad m => m e -> ((e -> e) -> m r -> m r) -> (e -> e) -> ContT r m a -> ContT r m a
liftLocal ask local f m = ContT $ \next -> do
  outer <- ask
  local f (runContT m (local (const outer) . next))
