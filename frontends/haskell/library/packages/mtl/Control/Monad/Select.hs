{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads in which a choice can see how the final answer would rank.
module Control.Monad.Select (MonadSelect (..)) where

import Control.Monad.Trans.Accum (AccumT)
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Identity (IdentityT)
import Control.Monad.Trans.Maybe (MaybeT)
import qualified Control.Monad.Trans.RWS.Lazy as Lazy
import qualified Control.Monad.Trans.RWS.Strict as Strict
import Control.Monad.Trans.Reader (ReaderT)
import Control.Monad.Trans.Select (SelectT)
import qualified Control.Monad.Trans.Select as Select
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict
import Data.Functor.Identity (Identity)

class Monad m => MonadSelect r m | m -> r where
  select :: ((a -> r) -> a) -> m a

instance MonadSelect r (SelectT r Identity) where select = Select.select
instance (Monoid w, MonadSelect r m) => MonadSelect r (AccumT w m) where select = lift . select
instance MonadSelect r m => MonadSelect r (ContT s m) where select = lift . select
instance MonadSelect r m => MonadSelect r (ExceptT e m) where select = lift . select
instance MonadSelect r m => MonadSelect r (IdentityT m) where select = lift . select
instance MonadSelect r m => MonadSelect r (MaybeT m) where select = lift . select
instance MonadSelect r m => MonadSelect r (ReaderT e m) where select = lift . select
instance MonadSelect r m => MonadSelect r (Lazy.StateT s m) where select = lift . select
instance MonadSelect r m => MonadSelect r (Strict.StateT s m) where select = lift . select
instance (Monoid w, MonadSelect r m) => MonadSelect r (Lazy.WriterT w m) where select = lift . select
instance (Monoid w, MonadSelect r m) => MonadSelect r (Strict.WriterT w m) where select = lift . select
instance (Monoid w, MonadSelect r m) => MonadSelect r (Lazy.RWST e w s m) where select = lift . select
instance (Monoid w, MonadSelect r m) => MonadSelect r (Strict.RWST e w s m) where select = lift . select
