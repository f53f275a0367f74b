{-# LANGUAGE TypeFamilies, UndecidableInstances #-}

-- | Monads that can change memory: 'IO', 'ST', and transformers over them.
module Control.Monad.Primitive
  ( PrimMonad (..), PrimBase (..), RealWorld, ioToPrim, primToPrim, primToIO, unsafeIOToPrim, unsafeSTToPrim
  ) where

import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Maybe (MaybeT)
import Control.Monad.Trans.Reader (ReaderT)
import qualified Control.Monad.Trans.State.Lazy as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import qualified Control.Monad.Trans.Writer.Lazy as Lazy
import qualified Control.Monad.Trans.Writer.Strict as Strict
import Hsc.ST

class Monad m => PrimMonad m where
  type PrimState m
  stToPrim :: ST (PrimState m) a -> m a

class PrimMonad m => PrimBase m where
  primToST :: m a -> ST (PrimState m) a

ioToPrim :: (PrimMonad m, PrimState m ~ RealWorld) => IO a -> m a
ioToPrim = unsafeIOToPrim

primToPrim :: (PrimBase m, PrimMonad n, PrimState m ~ PrimState n) => m a -> n a
primToPrim = stToPrim . primToST

primToIO :: (PrimBase m, PrimState m ~ RealWorld) => m a -> IO a
primToIO = primToPrim

unsafeIOToPrim :: PrimMonad m => IO a -> m a
unsafeIOToPrim = stToPrim . unsafeIOToST

unsafeSTToPrim :: PrimMonad m => ST s a -> m a
unsafeSTToPrim = unsafeIOToPrim . unsafeSTToIO

instance PrimMonad IO where
  type PrimState IO = RealWorld
  stToPrim = stToIO

instance PrimMonad (ST s) where
  type PrimState (ST s) = s
  stToPrim = id

instance PrimBase IO where primToST = unsafeIOToST
instance PrimBase (ST s) where primToST = id

instance PrimMonad m => PrimMonad (ContT r m) where
  type PrimState (ContT r m) = PrimState m
  stToPrim = lift . stToPrim

instance PrimMonad m => PrimMonad (ExceptT e m) where
  type PrimState (ExceptT e m) = PrimState m
  stToPrim = lift . stToPrim

instance PrimMonad m => PrimMonad (MaybeT m) where
  type PrimState (MaybeT m) = PrimState m
  stToPrim = lift . stToPrim

instance PrimMonad m => PrimMonad (ReaderT r m) where
  type PrimState (ReaderT r m) = PrimState m
  stToPrim = lift . stToPrim

instance PrimMonad m => PrimMonad (Lazy.StateT s m) where
  type PrimState (Lazy.StateT s m) = PrimState m
  stToPrim = lift . stToPrim

instance PrimMonad m => PrimMonad (Strict.StateT s m) where
  type PrimState (Strict.StateT s m) = PrimState m
  stToPrim = lift . stToPrim

instance (Monoid w, PrimMonad m) => PrimMonad (Lazy.WriterT w m) where
  type PrimState (Lazy.WriterT w m) = PrimState m
  stToPrim = lift . stToPrim

instance (Monoid w, PrimMonad m) => PrimMonad (Strict.WriterT w m) where
  type PrimState (Strict.WriterT w m) = PrimState m
  stToPrim = lift . stToPrim
