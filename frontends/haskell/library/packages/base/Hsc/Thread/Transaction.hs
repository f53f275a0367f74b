-- | Software transactional memory. One transaction runs at a time, writing in place and keeping a log to undo.
module Hsc.Thread.Transaction
  ( STM, TVar, atomically, retry, orElse, throwSTM, catchSTM, unsafeIOToSTM, newTVar, newTVarIO, readTVar, readTVarIO
  , writeTVar, mkWeakOnTVar
  ) where

import Control.Applicative
import Control.Monad
import Control.Monad.Fix (MonadFix (..))
import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Exception.Standard
import Hsc.Memory
import Hsc.Prim (Bytes, Cell, runIO)
import Hsc.Thread.Scheduler
import Hsc.Weak (Weak, mkWeak)

newtype STM a = STM (IO a)
  deriving (Functor, Applicative, Monad, MonadFix)

-- | The threads to resume when a variable is next written.
type Watchers = Cell [Waiter ()]

data TVar a = TVar !(Cell a) !Watchers

-- | A write: the variable and what it held.
data Change = forall a. Change !(TVar a) a

data Journal = Journal
  { turn :: !Bytes
  -- ^ A word for the 'turnHolder', and a byte that says whether another thread wants a turn.
  , consulted :: !(Cell [Watchers])
  , changes :: !(Cell [Change])
  }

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
journal = runIO (Journal <$> newBytes 9 <*> newCell [] <*> newCell [])
{-# NOINLINE journal #-}

note :: (Journal -> Cell [a]) -> a -> IO ()
note part entry = readCell (part journal) >>= writeCell (part journal) . (entry :)

drain :: Cell [a] -> IO [a]
drain cell = readCell cell <* writeCell cell []

undoChanges :: IO ()
undoChanges = undoSince 0

-- | Undoes all but this many of the oldest changes.
undoSince :: Int -> IO ()
undoSince kept = do
  made <- readCell (changes journal)
  let (recent, older) = splitAt (length made - kept) made
  mapM_ (\(Change (TVar cell _) old) -> writeCell cell old) recent
  writeCell (changes journal) $! older

atomically :: STM a -> IO a
atomically (STM body) = do
  me <- threadNumber <$> myThreadId
  holder <- turnHolder
  when (holder == me) (throwIO NestedAtomically)
  outer <- getMaskingState
  let attempt = do
        outcome <- catchMasking MaskedUninterruptible (takeTurn me >> Just <$> body <* commit) (abort me outer)
        maybe attempt return outcome
  attempt

-- | The number of the thread whose transaction is running, or 0.
turnHolder :: IO Int
turnHolder = readBytes64 (turn journal) 0

-- | Another thread holds it only if that has been pre-empted, and is then asked to give way as soon as it can.
takeTurn :: Int -> IO ()
takeTurn me = do
  isFree <- withoutPreemption $ turnHolder >>= \holder ->
    if holder == 0 then True <$ writeBytes64 (turn journal) 0 me else False <$ writeBytes8 (turn journal) 8 1
  unless isFree (yield >> takeTurn me)

-- | Yields the variables that the transaction has read.
endTurn :: IO [Watchers]
endTurn = writeBytes64 (turn journal) 0 0 >> drain (consulted journal)

commit :: IO ()
commit = do
  withoutPreemption (drain (changes journal) >>= mapM_ publish >> void endTurn)
  isWanted <- readBytes8 (turn journal) 8
  when (isWanted /= 0) (writeBytes8 (turn journal) 8 0 >> yield)
  where
    publish (Change (TVar _ watchers) _) = readCell watchers >>= \waiters ->
      unless (null waiters) (writeCell watchers [] >> mapM_ (`resume` ()) (reverse waiters))

-- | Returns only when the transaction is to be tried again. An exception may also come before its turn, or after it.
abort :: Int -> MaskingState -> SomeException -> IO (Maybe a)
abort me outer exception = do
  holder <- turnHolder
  when (holder == me) undoChanges
  critical $ do
    watched <- if holder == me then endTurn else return []
    storeMaskingState $! atLeastMasked outer
    if isRetry exception
      then suspend BlockedOnSTM (\waiter -> mapM_ (watch waiter) watched)
      else return (raiseIO exception)
  Nothing <$ setMaskingState outer
  where
    -- Waits that have ended are dropped from the front, so that a variable that is never written does not collect them.
    watch waiter watchers = readCell watchers >>= dropEnded >>= writeCell watchers . (waiter :)
    dropEnded [] = return []
    dropEnded waiters@(newest : older) =
      isPending newest >>= \pending -> if pending then return waiters else dropEnded older

isRetry :: SomeException -> Bool
isRetry = maybe False (\Retry -> True) . fromException

-- | If the first part raises what the handler takes, its writes are undone and the handler goes on instead.
nested :: IO a -> (SomeException -> Maybe (STM a)) -> STM a
nested body handler = STM $ do
  earlier <- readCell (changes journal)
  join (catchJust handler (return <$> body) (\(STM recovery) -> recovery <$ undoSince (length earlier)))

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
readTVarIO (TVar cell _) = critical $ do
  me <- threadNumber <$> myThreadId
  holder <- turnHolder
  if holder == 0 || holder == me then return <$> readCell cell else return (atomically (STM (readCell cell)))

writeTVar :: TVar a -> a -> STM ()
writeTVar variable@(TVar cell _) x = STM (readCell cell >>= note changes . Change variable >> writeCell cell x)

-- | A pointer to a value that lives as long as the variable.
mkWeakOnTVar :: TVar a -> v -> IO () -> IO (Weak v)
mkWeakOnTVar (TVar cell _) value = mkWeak cell value . Just
