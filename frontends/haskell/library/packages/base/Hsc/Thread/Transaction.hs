-- | Software transactional memory. One transaction runs at a time, writing in place and keeping a log to undo.
module Hsc.Thread.Transaction
  ( STM, TVar, atomically, retry, orElse, throwSTM, catchSTM, unsafeIOToSTM, newTVar, newTVarIO, readTVar, readTVarIO
  , writeTVar, mkWeakOnTVar
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Data.Maybe (fromMaybe)
import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Exception.Standard
import Hsc.Memory
import Hsc.Prim (Bytes, Cell, runIO)
import Hsc.Thread.Scheduler
import Hsc.Weak (Weak, mkWeak)

-- | Yields nothing if it is to be retried.
newtype STM a = STM {attempt :: IO (Maybe a)}

instance Functor STM where
  fmap = liftM

instance Applicative STM where
  pure = STM . return . Just
  (<*>) = ap
  first *> second = first >>= const second

instance Monad STM where
  STM first >>= next = STM (first >>= maybe (return Nothing) (attempt . next))

instance MonadFix STM where
  mfix f = STM (mfix (attempt . f . fromMaybe (errorWithoutStackTrace "mfix STM: retry")))

-- | The threads to resume when a variable is next written.
type Watchers = Cell [Waiter ()]

data TVar a = TVar !(Cell a) !Watchers

-- | The writes so far, newest first: how many there are, the variable, and what it held.
data Changes = Unchanged | forall a. Change !Int !(TVar a) a !Changes

changeCount :: Changes -> Int
changeCount Unchanged = 0
changeCount (Change count _ _ _) = count

instance Eq (TVar a) where
  TVar a _ == TVar b _ = sameObject a b

instance Alternative STM where
  empty = retry
  (<|>) = orElse

instance MonadPlus STM

instance Semigroup a => Semigroup (STM a) where
  (<>) = liftA2 (<>)

instance Monoid a => Monoid (STM a) where
  mempty = pure mempty

-- | A word for the 'turnHolder', and a byte that says whether another thread wants a turn.
turn :: Bytes
turn = runIO (newBytes 9)
{-# NOINLINE turn #-}

-- | The variables that the running transaction has read.
consulted :: Cell [Watchers]
consulted = runIO (newCell [])
{-# NOINLINE consulted #-}

changes :: Cell Changes
changes = runIO (newCell Unchanged)
{-# NOINLINE changes #-}

-- | Undoes all but this many of the oldest changes.
undoSince :: Int -> IO ()
undoSince !kept = readCell changes >>= go >>= writeCell changes
  where
    go (Change count (TVar cell _) old older) | count > kept = writeCell cell old >> go older
    go older = return older
{-# NOINLINE undoSince #-}

atomically :: STM a -> IO a
atomically transaction = do
  me <- threadNumber <$!> myThreadId
  holder <- turnHolder
  when (holder == me) (throwIO NestedAtomically)
  outer <- getMaskingState
  let run = takeTurn me >> attempt transaction >>= maybe (awaitChange >> run) (<$ commit)
  catchMasking MaskedUninterruptible run (abort me outer)

-- | The number of the thread whose transaction is running, or 0.
turnHolder :: IO Int
turnHolder = readBytes64 turn 0

-- | Another thread holds it only if that has been pre-empted, and is then asked to give way as soon as it can.
takeTurn :: Int -> IO ()
takeTurn !me = do
  isFree <- withoutPreemption $ readBytes64 turn 0 >>= \holder ->
    if holder == 0 then True <$ writeBytes64 turn 0 me else False <$ writeBytes8 turn 8 1
  unless isFree (yield >> takeTurn me)
{-# NOINLINE takeTurn #-}

-- | Yields the variables that the transaction has read.
endTurn :: IO [Watchers]
endTurn = writeBytes64 turn 0 0 >> readCell consulted <* writeCell consulted []

commit :: IO ()
commit = do
  withoutPreemption (readCell changes >>= publish >> writeCell changes Unchanged >> void endTurn)
  isWanted <- readBytes8 turn 8
  when (isWanted /= 0) (writeBytes8 turn 8 0 >> yield)
  where
    publish Unchanged = return ()
    publish (Change _ (TVar _ watchers) _ older) = do
      waiters <- readCell watchers
      unless (null waiters) (writeCell watchers [] >> mapM_ (`resume` ()) (reverse waiters))
      publish older
{-# NOINLINE commit #-}

-- | Gives up the transaction and its turn, and waits until a variable that it has read is written.
awaitChange :: IO ()
awaitChange = critical $ do
  undoSince 0
  watched <- endTurn
  suspend BlockedOnSTM (\waiter -> mapM_ (watch waiter) watched)
  where
    -- Waits that have ended are dropped from the front, so that a variable that is never written does not collect them.
    watch waiter watchers = readCell watchers >>= dropEnded >>= writeCell watchers . (waiter :)
    dropEnded [] = return []
    dropEnded waiters@(newest : older) =
      isPending newest >>= \pending -> if pending then return waiters else dropEnded older
{-# NOINLINE awaitChange #-}

-- | An exception may also come before the transaction's turn, or after it.
abort :: Int -> MaskingState -> SomeException -> IO a
abort me outer exception = do
  holder <- turnHolder
  when (holder == me) (withoutPreemption (undoSince 0 >> void endTurn))
  storeMaskingState $! atLeastMasked outer
  raiseIO exception
{-# NOINLINE abort #-}

-- | An action that undoes the writes that are made from now on.
savepoint :: IO (IO ())
savepoint = readCell changes >>= \earlier -> let !count = changeCount earlier in return (undoSince count)

retry :: STM a
retry = STM (return Nothing)

orElse :: STM a -> STM a -> STM a
orElse first second = STM (savepoint >>= \undo -> attempt first >>= maybe (undo >> attempt second) (return . Just))

throwSTM :: Exception e => e -> STM a
throwSTM = STM . throwIO

catchSTM :: Exception e => STM a -> (e -> STM a) -> STM a
catchSTM body handler = STM $ do
  undo <- savepoint
  try (attempt body) >>= either (\exception -> undo >> attempt (handler exception)) return

unsafeIOToSTM :: IO a -> STM a
unsafeIOToSTM = STM . fmap Just

newTVar :: a -> STM (TVar a)
newTVar = unsafeIOToSTM . newTVarIO

newTVarIO :: a -> IO (TVar a)
newTVarIO x = TVar <$> newCell x <*> newCell []

readTVar :: TVar a -> STM a
readTVar (TVar cell watchers) =
  unsafeIOToSTM (readCell consulted >>= writeCell consulted . (watchers :) >> readCell cell)

readTVarIO :: TVar a -> IO a
readTVarIO (TVar cell _) = critical $ do
  me <- threadNumber <$> myThreadId
  holder <- turnHolder
  if holder == 0 || holder == me then return <$> readCell cell else return (atomically (unsafeIOToSTM (readCell cell)))

writeTVar :: TVar a -> a -> STM ()
writeTVar variable@(TVar cell _) x = unsafeIOToSTM $ do
  old <- readCell cell
  earlier <- readCell changes
  writeCell changes $! Change (changeCount earlier + 1) variable old earlier
  writeCell cell x

-- | A pointer to a value that lives as long as the variable.
mkWeakOnTVar :: TVar a -> v -> IO () -> IO (Weak v)
mkWeakOnTVar (TVar cell _) value = mkWeak cell value . Just
