-- | A writer that accumulates its output strictly, as a state.
module Control.Monad.Trans.Writer.CPS
  ( Writer, writer, runWriter, execWriter, mapWriter
  , WriterT, writerT, runWriterT, execWriterT, mapWriterT
  , tell, listen, listens, pass, censor, liftCallCC, liftCatch
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix
import Control.Monad.IO.Class
import Control.Monad.Signatures
import Control.Monad.Trans.Class
import Control.Monad.Trans.State.Strict (StateT (..))
import qualified Control.Monad.Trans.State.Strict as State
import Data.Functor.Identity

newtype WriterT w m a = WriterT {accumulating :: StateT w m a}
  deriving (Functor, Applicative, Alternative, Monad, MonadPlus, MonadFail, MonadFix, MonadIO)

type Writer w = WriterT w Identity

instance MonadTrans (WriterT w) where
  lift = WriterT . lift

writer :: (Monoid w, Monad m) => (a, w) -> WriterT w m a
writer (a, w) = a <$ tell w

runWriter :: Monoid w => Writer w a -> (a, w)
runWriter = runIdentity . runWriterT

execWriter :: Monoid w => Writer w a -> w
execWriter = snd . runWriter

mapWriter :: (Monoid w, Monoid v) => ((a, w) -> (b, v)) -> Writer w a -> Writer v b
mapWriter f = mapWriterT (fmap f)

writerT :: (Functor m, Monoid w) => m (a, w) -> WriterT w m a
writerT m = WriterT (StateT (\early -> fmap (\(a, late) -> (a,) $! early <> late) m))

runWriterT :: Monoid w => WriterT w m a -> m (a, w)
runWriterT m = runStateT (accumulating m) mempty

execWriterT :: (Monad m, Monoid w) => WriterT w m a -> m w
execWriterT = liftM snd . runWriterT

mapWriterT :: (Monad n, Monoid w, Monoid v) => (m (a, w) -> n (b, v)) -> WriterT w m a -> WriterT v n b
mapWriterT f = writerT . f . runWriterT

tell :: (Monoid w, Monad m) => w -> WriterT w m ()
tell w = WriterT (State.modify' (<> w))

listen :: (Monoid w, Monad m) => WriterT w m a -> WriterT w m (a, w)
listen = listens id

listens :: (Monoid w, Monad m) => (w -> b) -> WriterT w m a -> WriterT w m (a, b)
listens f = mapWriterT (fmap (\(a, w) -> ((a, f w), w)))

pass :: (Monoid w, Monoid v, Monad m) => WriterT w m (a, w -> v) -> WriterT v m a
pass = mapWriterT (fmap (\((a, f), w) -> (a, f w)))

censor :: (Monoid w, Monad m) => (w -> w) -> WriterT w m a -> WriterT w m a
censor f = mapWriterT (fmap (fmap f))

liftCallCC :: CallCC m (a, w) (b, w) -> CallCC (WriterT w m) a b
liftCallCC callCC body = WriterT (State.liftCallCC callCC (\escape -> accumulating (body (WriterT . escape))))

liftCatch :: Catch e m (a, w) -> Catch e (WriterT w m) a
liftCatch catch m handler = WriterT (State.liftCatch catch (accumulating m) (accumulating . handler))
