{-# LANGUAGE FunctionalDependencies, UndecidableInstances #-}

-- | Monads whose computations may stop with an error and recover from it.
module Control.Monad.Error.Class
  ( MonadError (..), liftEither, tryError, withError, handleError, mapError, modifyError
  ) where

import Control.Applicative ((<|>))
import Control.Monad.Trans.Class (lift)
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
import System.IO.Error (catchIOError)

class Monad m => MonadError e m | m -> e where
  throwError :: e -> m a
  catchError :: m a -> (e -> m a) -> m a

liftEither :: MonadError e m => Either e a -> m a
liftEither = either throwError return

tryError :: MonadError e m => m a -> m (Either e a)
tryError m = fmap Right m `catchError` (return . Left)

withError :: MonadError e m => (e -> e) -> m a -> m a
withError f = handleError (throwError . f)

handleError :: MonadError e m => (e -> m a) -> m a -> m a
handleError = flip catchError

mapError :: (MonadError e m, MonadError d n) => (m (Either e a) -> n (Either d b)) -> m a -> n b
mapError f m = f (tryError m) >>= liftEither

modifyError :: MonadError d m => (e -> d) -> Except.ExceptT e m a -> m a
modifyError f m = Except.runExceptT m >>= either (throwError . f) return

instance MonadError IOError IO where
  throwError = ioError
  catchError = catchIOError

instance MonadError () Maybe where
  throwError () = Nothing
  catchError m handler = m <|> handler ()

instance MonadError e (Either e) where
  throwError = Left
  catchError m handler = either handler Right m

instance Monad m => MonadError e (Except.ExceptT e m) where
  throwError = Except.throwE
  catchError = Except.catchE

instance MonadError e m => MonadError e (Identity.IdentityT m) where
  throwError = lift . throwError
  catchError = Identity.liftCatch catchError

instance MonadError e m => MonadError e (Maybe.MaybeT m) where
  throwError = lift . throwError
  catchError = Maybe.liftCatch catchError

instance MonadError e m => MonadError e (Reader.ReaderT r m) where
  throwError = lift . throwError
  catchError = Reader.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (LazyRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = LazyRWS.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (StrictRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = StrictRWS.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (CPSRWS.RWST r w s m) where
  throwError = lift . throwError
  catchError = CPSRWS.liftCatch catchError

instance MonadError e m => MonadError e (LazyState.StateT s m) where
  throwError = lift . throwError
  catchError = LazyState.liftCatch catchError

instance MonadError e m => MonadError e (StrictState.StateT s m) where
  throwError = lift . throwError
  catchError = StrictState.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (LazyWriter.WriterT w m) where
  throwError = lift . throwError
  catchError = LazyWriter.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (StrictWriter.WriterT w m) where
  throwError = lift . throwError
  catchError = StrictWriter.liftCatch catchError

instance (Monoid w, MonadError e m) => MonadError e (CPS.WriterT w m) where
  throwError = lift . throwError
  catchError = CPS.liftCatch catchError
