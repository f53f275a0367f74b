-- | Searches that are guided by a ranking of their final answers.
module Control.Monad.Trans.Select
  ( Select, select, runSelect, mapSelect, SelectT (SelectT), runSelectT, mapSelectT, selectToContT
  , selectToCont
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.IO.Class
import Control.Monad.Trans.Class
import Control.Monad.Trans.Cont (ContT (..))
import Data.Functor.Identity

newtype SelectT r m a = SelectT {runSelectT :: (a -> m r) -> m a}

type Select r = SelectT r Identity

instance Functor m => Functor (SelectT r m) where
  fmap f m = SelectT (\rank -> f <$> runSelectT m (rank . f))

instance Monad m => Applicative (SelectT r m) where
  pure = lift . return
  (<*>) = ap

instance Monad m => Monad (SelectT r m) where
  m >>= k = SelectT $ \rank -> let best a = runSelectT (k a) rank in runSelectT m (best >=> rank) >>= best

instance MonadFail m => MonadFail (SelectT r m) where
  fail = lift . fail

instance MonadPlus m => Alternative (SelectT r m) where
  empty = lift mzero
  left <|> right = SelectT (\rank -> runSelectT left rank `mplus` runSelectT right rank)

instance MonadPlus m => MonadPlus (SelectT r m)

instance MonadTrans (SelectT r) where
  lift = SelectT . const

instance MonadIO m => MonadIO (SelectT r m) where
  liftIO = lift . liftIO

select :: ((a -> r) -> a) -> Select r a
select f = SelectT (\rank -> Identity (f (runIdentity . rank)))

runSelect :: Select r a -> (a -> r) -> a
runSelect m rank = runIdentity (runSelectT m (Identity . rank))

mapSelect :: (a -> a) -> Select r a -> Select r a
mapSelect f = mapSelectT (fmap f)

mapSelectT :: (m a -> m a) -> SelectT r m a -> SelectT r m a
mapSelectT f m = SelectT (f . runSelectT m)

selectToContT, selectToCont :: Monad m => SelectT r m a -> ContT r m a
selectToCont = selectToContT
selectToContT m = ContT (\rank -> runSelectT m rank >>= rank)
