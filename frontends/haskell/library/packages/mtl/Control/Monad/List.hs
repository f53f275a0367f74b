{-# LANGUAGE UndecidableInstances #-}

-- | ListT with its instances, as mtl had them until version 2.3.
module Control.Monad.List (module Exports) where

import Control.Monad as Exports
import Control.Monad.Cont.Class
import Control.Monad.Error.Class
import Control.Monad.Reader.Class
import Control.Monad.State.Class
import Control.Monad.Trans as Exports
import Control.Monad.Trans.List as Exports (ListT (..), mapListT)
import Control.Monad.Trans.List (liftCallCC, liftCatch)

instance MonadCont m => MonadCont (ListT m) where callCC = liftCallCC callCC
instance MonadState s m => MonadState s (ListT m) where state = lift . state

instance MonadReader r m => MonadReader r (ListT m) where
  ask = lift ask
  local = mapListT . local

instance MonadError e m => MonadError e (ListT m) where
  throwError = lift . throwError
  catchError = liftCatch catchError
