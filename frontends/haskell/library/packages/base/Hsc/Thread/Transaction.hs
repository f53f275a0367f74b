-- | Software transactional memory. One transaction runs at a time, writing in place and keeping a log to undo.
module Hsc.Thread.Transaction
  ( STM, TVar, atomically, retry, orElse, throwSTM, catchSTM, unsafeIOToSTM, newTVar, newTVarIO, readTVar, readTVarIO
  , writeTVar
  ) where

import Control.Applicative
import Control.Concurrent.MVar
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Memory
import Hsc.Prim (Cell, runIO)
import Hsc.Thread.Scheduler

newtype STM a = STM (IO a)
  deriving (Functor, Applicative, Monad, MonadFix)

-- | The threads to resume when a variable is next written.
type Watchers = Cell [Waiter ()]

data TVar a = TVar !(Cell a) !Watchers

-- | A write: the variable and what it held.
data Change = forall a. Change !(TVar a) a

data Journal = Journal {turn :: !(MVar ()), consulted :: !(Cell [Watchers]), changes :: !(Cell [Change])}

data Retry = Retry deriving (Show)

instance Exception Retry

instance Eq (TVar a) where
  TVar a _ == TVar b _ = sameObject a b

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

instance Semigroup a => Semigroup (STM a) where
  STM first <> STM second = STM (first <> second)

instance Monoid a => Monoid (STM a) where
  mempty = STM mempty

journal :: Journal
journal = runIO (Journal <$> newMVar () <*> newCell [] <*> newCell [])
{-# NOINLINE journal #-}

note :: (Journal -> Cell [a]) -> a -> IO ()
note part entry = readCell (part journal) >>= writeCell (part journal) . (entry :)

drain :: Cell [a] -> IO [a]
drain cell = readCell cell <* writeCell cell []

undoChanges :: IO ()
undoChanges = drain (changes journal) >>= mapM_ (\(Change (TVar cell _) old) -> writeCell cell old)

atomically :: STM a -> IO a
atomically transaction@(STM body) = join $ mask $ \restore -> do
  uninterruptibleMask_ (takeMVar (turn journal))
  outcome <- try (restore body)
  watched <- drain (consulted journal)
  case outcome of
    Right result -> return result <$ withoutPreemption (publish >> release)
    Left exception -> undoChanges >> case fromException exception of
      Nothing -> raiseIO exception <$ release
      Just Retry ->
        atomically transaction <$ critical (release >> suspend BlockedOnSTM (\waiter -> mapM_ (watch waiter) watched))
  where
    release = putMVar (turn journal) ()
    publish =
      drain (changes journal) >>= mapM_ (\(Change (TVar _ watchers) _) ->
        drain watchers >>= mapM_ (`resume` ()) . reverse)
    -- Waits that have ended are dropped from the front, so that a variable that is never written does not collect them.
    watch waiter watchers = readCell watchers >>= dropEnded >>= writeCell watchers . (waiter :)
    dropEnded [] = return []
    dropEnded waiters@(newest : older) =
      isPending newest >>= \pending -> if pending then return waiters else dropEnded older

-- | If the first part raises what the handler takes, its writes are undone and the handler goes on instead.
nested :: IO a -> (SomeException -> Maybe (STM a)) -> STM a
nested body handler = STM $ join $ mask $ \restore -> do
  earlier <- drain (changes journal)
  outcome <- try (restore body)
  when (null outcome) undoChanges
  readCell (changes journal) >>= writeCell (changes journal) . (++ earlier)
  return (either (\exception ->
    maybe (raiseIO exception) (\(STM recovery) -> recovery) (handler exception)) return outcome)

retry :: STM a
retry = throwSTM Retry

orElse :: STM a -> STM a -> STM a
orElse (STM first) second = nested first (fmap (\Retry -> second) . fromException)

throwSTM :: Exception e => e -> STM a
throwSTM = STM . throwIO

catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM (STM body) handler = nested body $ \exception -> case fromException exception of
  Just Retry -> Nothing
  Nothing -> handler <$> fromException exception

unsafeIOToSTM :: IO a -> STM a
unsafeIOToSTM = STM

newTVar :: a -> STM (TVar a)
newTVar = STM . newTVarIO

newTVarIO :: a -> IO (TVar a)
newTVarIO x = TVar <$> newCell x <*> newCell []

readTVar :: TVar a -> STM a
readTVar (TVar cell watchers) = STM (note consulted watchers >> readCell cell)

readTVarIO :: TVar a -> IO a
readTVarIO (TVar cell _) = withMVar (turn journal) (\() -> readCell cell)

writeTVar :: TVar a -> a -> STM ()
writeTVar variable@(TVar cell _) x = STM (readCell cell >>= note changes . Change variable >> writeCell cell x)
