{-# LANGUAGE UndecidableInstances #-}

-- | The class MonadError with ErrorT, as mtl had them until version 2.3. The instances for ErrorT are here, so that
-- other programs do not see those that its module gives to Either.
module Control.Monad.Error (module Exports) where

import Control.Monad as Exports
import Control.Monad.Cont.Class
import Control.Monad.Error.Class as Exports (MonadError (..))
import Control.Monad.Fix as Exports
import Control.Monad.RWS.Class
import Control.Monad.Trans as Exports
import Control.Monad.Trans.Error as Exports (Error (..), ErrorT (..), mapErrorT)
import qualified Control.Monad.Trans.Error as Error

instance (Monad m, Error e) => MonadError e (ErrorT e m) where
  throwError = Error.throwError
  catchError = Error.catchError

instance (Error e, MonadCont m) => MonadCont (ErrorT e m) where callCC = Error.liftCallCC callCC
instance (Error e, MonadState s m) => MonadState s (ErrorT e m) where state = lift . state
instance (Error e, MonadRWS r w s m) => MonadRWS r w s (ErrorT e m)

instance (Error e, MonadReader r m) => MonadReader r (ErrorT e m) where
  ask = lift ask
  local = mapErrorT . local

instance (Error e, MonadWriter w m) => MonadWriter w (ErrorT e m) where
  tell = lift . tell
  listen = Error.liftListen listen
  pass = Error.liftPass pass
