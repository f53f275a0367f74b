-- | Boxes that are full or empty, and that threads wait on, first come first served.
module Control.Concurrent.MVar
  ( MVar, newEmptyMVar, newMVar, takeMVar, putMVar, readMVar, swapMVar, tryTakeMVar, tryPutMVar, tryReadMVar
  , isEmptyMVar, withMVar, withMVarMasked, modifyMVar_, modifyMVar, modifyMVarMasked_, modifyMVarMasked, mkWeakMVar
  , addMVarFinalizer
  ) where

import Data.Functor (void)
import Hsc.Exception.Handling
import Hsc.Memory
import Hsc.Prim (Cell)
import Hsc.Thread.Queues
import Hsc.Thread.Scheduler
import Hsc.Weak

newtype MVar a = MVar (Cell (Contents a))

data Contents a
  = Full a !(Queue (Waiter (), a))
  | Vacant ![Waiter a] !(Queue (Waiter a))
  -- ^ Those who only read, newest first, and those who take.

instance Eq (MVar a) where
  MVar a == MVar b = sameObject a b

newEmptyMVar :: IO (MVar a)
newEmptyMVar = MVar <$> newCell (Vacant [] emptyQueue)

newMVar :: a -> IO (MVar a)
newMVar x = MVar <$> newCell (Full x emptyQueue)

-- | Empties the box, unless a thread is waiting to fill it.
admitPutter :: Cell (Contents a) -> Queue (Waiter (), a) -> IO ()
admitPutter cell = dequeue (writeCell cell (Vacant [] emptyQueue)) $ \(waiter, x) others -> do
  waiting <- resume waiter ()
  if waiting then writeCell cell $! Full x others else admitPutter cell others

-- | Fills the box, unless a thread is waiting to empty it.
offer :: Cell (Contents a) -> a -> [Waiter a] -> Queue (Waiter a) -> IO ()
offer cell x watchers takers = mapM_ (`resume` x) (reverse watchers) >> go takers
  where
    go = dequeue (writeCell cell $! Full x emptyQueue) $ \waiter others -> do
      waiting <- resume waiter x
      if waiting then writeCell cell $! Vacant [] others else go others

-- | Looks at the box in a critical section.
inspect :: MVar a -> (Cell (Contents a) -> Contents a -> IO (IO r)) -> IO r
inspect (MVar !cell) decide = critical (readCell cell >>= decide cell)
{-# INLINE inspect #-}

takeMVar, readMVar :: MVar a -> IO a
takeMVar box = inspect box $ \cell contents -> case contents of
  Full x putters -> return x <$ admitPutter cell putters
  Vacant watchers takers -> suspend BlockedOnMVar (\waiter -> writeCell cell $! Vacant watchers (enqueue waiter takers))
readMVar box = inspect box $ \cell contents -> case contents of
  Full x _ -> return (return x)
  Vacant watchers takers -> suspend BlockedOnMVar (\waiter -> writeCell cell $! Vacant (waiter : watchers) takers)

putMVar :: MVar a -> a -> IO ()
putMVar box x = inspect box $ \cell contents -> case contents of
  Full y putters -> suspend BlockedOnMVar (\waiter -> writeCell cell $! Full y (enqueue (waiter, x) putters))
  Vacant watchers takers -> return () <$ offer cell x watchers takers

tryTakeMVar, tryReadMVar :: MVar a -> IO (Maybe a)
tryTakeMVar box = inspect box $ \cell contents -> case contents of
  Full x putters -> return (Just x) <$ admitPutter cell putters
  Vacant _ _ -> return (return Nothing)
tryReadMVar (MVar cell) = readCell cell >>= \contents -> return $ case contents of
  Full x _ -> Just x
  Vacant _ _ -> Nothing

tryPutMVar :: MVar a -> a -> IO Bool
tryPutMVar box x = inspect box $ \cell contents -> case contents of
  Full _ _ -> return (return False)
  Vacant watchers takers -> return True <$ offer cell x watchers takers

isEmptyMVar :: MVar a -> IO Bool
isEmptyMVar = fmap null . tryReadMVar

swapMVar :: MVar a -> a -> IO a
swapMVar box new = mask_ (takeMVar box <* putMVar box new)

withMVar, withMVarMasked :: MVar a -> (a -> IO b) -> IO b
withMVar box = bracket (takeMVar box) (putMVar box)
withMVarMasked box = mask_ . withMVar box

modifyMVar_, modifyMVarMasked_ :: MVar a -> (a -> IO a) -> IO ()
modifyMVar_ box f = modifyMVar box (fmap (,()) . f)
modifyMVarMasked_ box = mask_ . modifyMVar_ box

modifyMVar, modifyMVarMasked :: MVar a -> (a -> IO (a, b)) -> IO b
modifyMVar box f = mask $ \restore -> do
  old <- takeMVar box
  (new, result) <- restore (f old >>= evaluate) `onException` putMVar box old
  result <$ putMVar box new
modifyMVarMasked box = mask_ . modifyMVar box

mkWeakMVar :: MVar a -> IO () -> IO (Weak (MVar a))
mkWeakMVar !box = mkWeak box box . Just

addMVarFinalizer :: MVar a -> IO () -> IO ()
addMVarFinalizer box = void . mkWeakMVar box
