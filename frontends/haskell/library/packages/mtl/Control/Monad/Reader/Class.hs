{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads that read a shared environment.
module Control.Monad.Reader.Class (MonadReader (..), asks) where

import Control.Monad.Trans.Class (lift)
import qualified Control.Monad.Trans.Cont as Cont
import qualified Control.Monad.Trans.Except as Except
import qualified Control.Monad.Trans.Identity as Identity
import qualified Control.Monad.Trans.Maybe as Maybe
import qualified Control.Monad.Trans.RWS.CPS as CPSRWS
import qualified Control.Monad.Trans.RWS.Lazy as LazyRWS
import qualified Control.Monad.Trans.RWS.Strict as StrictRWS
import qualified Control.Monad.Trans.Reader as Reader
import qualified Control.Monad.Trans.State.Lazy as LazyState
import qualified Control.Monad.Trans.State.Strict as StrictState
import qualified Control.Monad.Trans.Writer.CPS as CPS
import qualified Control.Monad.Trans.Writer.Lazy as LazyWriter
import qualified Control.Monad.Trans.Writer.Strict as StrictWriter

class Monad m => MonadReader r m | m -> r where
  ask :: m r
  ask = reader id

  local :: (r -> r) -> m a -> m a

  reader :: (r -> a) -> m a
  reader f = ask >>= \r -> return (f r)

asks :: MonadReader r m => (r -> a) -> m a
asks = reader

instance MonadReader r ((->) r) where
  reader = id
  local f m = m . f

instance MonadReader r m => MonadReader r (Cont.ContT k m) where
  ask = lift ask
  local = Cont.liftLocal ask local

instance MonadReader r m => MonadReader r (Except.ExceptT e m) where
  ask = lift ask
  local = Except.mapExceptT . local

instance MonadReader r m => MonadReader r (Identity.IdentityT m) where
  ask = lift ask
  local = Identity.mapIdentityT . local

instance MonadReader r m => MonadReader r (Maybe.MaybeT m) where
  ask = lift ask
  local = Maybe.mapMaybeT . local

instance Monad m => MonadReader r (Reader.ReaderT r m) where
  ask = Reader.ask
  local = Reader.local
  reader = Reader.reader

instance (Monoid w, Monad m) => MonadReader r (LazyRWS.RWST r w s m) where
  ask = LazyRWS.ask
  local = LazyRWS.local
  reader = LazyRWS.reader

instance (Monoid w, Monad m) => MonadReader r (StrictRWS.RWST r w s m) where
  ask = StrictRWS.ask
  local = StrictRWS.local
  reader = StrictRWS.reader

instance (Monoid w, Monad m) => MonadReader r (CPSRWS.RWST r w s m) where
  ask = CPSRWS.ask
  local = CPSRWS.local
  reader = CPSRWS.reader

instance MonadReader r m => MonadReader r (LazyState.StateT s m) where
  ask = lift ask
  local = LazyState.mapStateT . local

instance MonadReader r m => MonadReader r (StrictState.StateT s m) where
  ask = lift ask
  local = StrictState.mapStateT . local

instance (Monoid w, MonadReader r m) => MonadReader r (LazyWriter.WriterT w m) where
  ask = lift ask
  local = LazyWriter.mapWriterT . local

instance (Monoid w, MonadReader r m) => MonadReader r (StrictWriter.WriterT w m) where
  ask = lift ask
  local = StrictWriter.mapWriterT . local

instance (Monoid w, MonadReader r m) => MonadReader r (CPS.WriterT w m) where
  ask = lift ask
  local = CPS.mapWriterT . local
