-- | Computations that read a shared environment.
module Control.Monad.Trans.Reader
  ( Reader, reader, runReader, mapReader, withReader
  , ReaderT (..), mapReaderT, withReaderT, ask, local, asks, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Zip
import Data.Functor.Contravariant
import Data.Functor.Identity

newtype ReaderT r m a = ReaderT {runReaderT :: r -> m a}

type Reader r = ReaderT r Identity

instance Functor m => Functor (ReaderT r m) where
  fmap f = mapReaderT (fmap f)

instance Applicative m => Applicative (ReaderT r m) where
  pure a = ReaderT (\_ -> pure a)
  left <*> right = ReaderT (\r -> runReaderT left r <*> runReaderT right r)
  left *> right = ReaderT (\r -> runReaderT left r *> runReaderT right r)
  left <* right = ReaderT (\r -> runReaderT left r <* runReaderT right r)

instance Monad m => Monad (ReaderT r m) where
  m >>= k = ReaderT (\r -> runReaderT m r >>= \a -> runReaderT (k a) r)

instance MonadFail m => MonadFail (ReaderT r m) where
  fail = lift . fail

instance Alternative m => Alternative (ReaderT r m) where
  empty = ReaderT (const empty)
  left <|> right = ReaderT (\r -> runReaderT left r <|> runReaderT right r)

instance MonadPlus m => MonadPlus (ReaderT r m)

instance MonadFix m => MonadFix (ReaderT r m) where
  mfix f = ReaderT (\r -> mfix (\a -> runReaderT (f a) r))

instance MonadTrans (ReaderT r) where
  lift m = ReaderT (const m)

instance MonadIO m => MonadIO (ReaderT r m) where
  liftIO = lift . liftIO

reader :: Monad m => (r -> a) -> ReaderT r m a
reader = asks

runReader :: Reader r a -> r -> a
runReader m r = runIdentity (runReaderT m r)

mapReader :: (a -> b) -> Reader r a -> Reader r b
mapReader = fmap

withReader :: (q -> r) -> Reader r a -> Reader q a
withReader = withReaderT

mapReaderT :: (m a -> n b) -> ReaderT r m a -> ReaderT r n b
mapReaderT f m = ReaderT (\r -> f (runReaderT m r))

withReaderT :: (q -> r) -> ReaderT r m a -> ReaderT q m a
withReaderT f m = ReaderT (\r -> runReaderT m (f r))

ask :: Monad m => ReaderT r m r
ask = ReaderT return

asks :: Monad m => (r -> a) -> ReaderT r m a
asks f = ReaderT (\r -> return (f r))

local :: (r -> r) -> ReaderT r m a -> ReaderT r m a
local = withReaderT

liftCallCC :: CallCC m a b -> CallCC (ReaderT r m) a b
liftCallCC callCC body = ReaderT $ \r -> callCC $ \escape -> runReaderT (body (ReaderT . const . escape)) r

liftCatch :: Catch e m a -> Catch e (ReaderT r m) a
liftCatch catch m handler = ReaderT (\r -> runReaderT m r `catch` \e -> runReaderT (handler e) r)

instance MonadZip m => MonadZip (ReaderT r m) where
  mzipWith f left right = ReaderT (\r -> mzipWith f (runReaderT left r) (runReaderT right r))

instance Contravariant m => Contravariant (ReaderT r m) where
  contramap f = mapReaderT (contramap f)
