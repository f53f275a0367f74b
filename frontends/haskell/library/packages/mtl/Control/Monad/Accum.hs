{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that can add to an output, and read it.
module Control.Monad.Accum (MonadAccum (..), looks) where

import Control.Monad.Trans.Accum (AccumT)
import qualified Control.Monad.Trans.Accum as Accum
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Identity (IdentityT)
import Control.Monad.Trans.Maybe (MaybeT)
import Control.Monad.Trans.Reader (ReaderT)
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict

class (Monoid w, Monad m) => MonadAccum w m | m -> w where
  look :: m w
  look = accum (,mempty)
  add :: w -> m ()
  add w = accum (const ((), w))
  accum :: (w -> (a, w)) -> m a
  accum f = look >>= \before -> let (a, added) = f before in a <$ add added
  {-# MINIMAL accum | look, add #-}

looks :: MonadAccum w m => (w -> a) -> m a
looks f = f <$> look

instance (Monoid w, Monad m) => MonadAccum w (AccumT w m) where accum = Accum.accum
instance MonadAccum w m => MonadAccum w (ContT r m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (ExceptT e m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (IdentityT m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (MaybeT m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (ReaderT r m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (Lazy.StateT s m) where accum = lift . accum
instance MonadAccum w m => MonadAccum w (Strict.StateT s m) where accum = lift . accum
instance (Monoid v, MonadAccum w m) => MonadAccum w (Lazy.WriterT v m) where accum = lift . accum
instance (Monoid v, MonadAccum w m) => MonadAccum w (Strict.WriterT v m) where accum = lift . accum
