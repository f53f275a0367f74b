-- | A writer that can also read what has been written so far.
module Control.Monad.Trans.Accum
  ( Accum, accum, runAccum, execAccum, evalAccum, mapAccum
  , AccumT (AccumT), runAccumT, execAccumT, evalAccumT, mapAccumT, look, looks, add
  , liftCallCC, liftCallCC', liftCatch, liftListen, liftPass, readerToAccumT, writerToAccumT, accumToStateT
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.Reader (ReaderT (..))
import Control.Monad.Trans.State (StateT (..))
import Control.Monad.Trans.Writer (WriterT (..))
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

instance (Monoid w, MonadFix m) => MonadFix (AccumT w m) where
  mfix f = AccumT (\w -> mfix (\result -> runAccumT (f (fst result)) w))

-- | Escaping yields the output from before the call; with the primed one, that from where it escapes.
liftCallCC, liftCallCC' :: CallCC m (a, w) (b, w) -> CallCC (AccumT w m) a b
liftCallCC callCC body = AccumT $ \w -> callCC $ \escape -> runAccumT (body (\a -> AccumT (\_ -> escape (a, w)))) w
liftCallCC' callCC body = AccumT $ \w -> callCC $ \escape -> runAccumT (body (AccumT . curry escape)) w

liftCatch :: Catch e m (a, w) -> Catch e (AccumT w m) a
liftCatch catch m handler = AccumT (\w -> runAccumT m w `catch` \e -> runAccumT (handler e) w)

liftListen :: Monad m => Listen w m (a, s) -> Listen w (AccumT s m) a
liftListen listen = mapAccumT (fmap (\ ~((a, s), w) -> ((a, w), s)) . listen)

liftPass :: Monad m => Pass w m (a, s) -> Pass w (AccumT s m) a
liftPass pass = mapAccumT (pass . fmap (\ ~((a, f), s) -> ((a, s), f)))

readerToAccumT :: (Functor m, Monoid w) => ReaderT w m a -> AccumT w m a
readerToAccumT m = AccumT (fmap (,mempty) . runReaderT m)

writerToAccumT :: WriterT w m a -> AccumT w m a
writerToAccumT = AccumT . const . runWriterT

accumToStateT :: (Functor m, Monoid s) => AccumT s m a -> StateT s m a
accumToStateT m = StateT (\before -> fmap (\ ~(a, added) -> (a, before <> added)) (runAccumT m before))
