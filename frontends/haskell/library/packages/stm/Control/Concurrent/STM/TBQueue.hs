-- | Bounded transactional queues.
module Control.Concurrent.STM.TBQueue
  ( TBQueue, newTBQueue, newTBQueueIO, readTBQueue, tryReadTBQueue, flushTBQueue, peekTBQueue, tryPeekTBQueue
  , writeTBQueue, unGetTBQueue, lengthTBQueue, isEmptyTBQueue, isFullTBQueue
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TQueue
import Control.Concurrent.STM.TVar
import Control.Monad.STM
import Numeric.Natural (Natural)

data TBQueue a = TBQueue {capacity :: !Int, occupancy :: !(TVar Int), contents :: !(TQueue a)}
  deriving (Eq)

newTBQueue :: Natural -> STM (TBQueue a)
newTBQueue size = TBQueue (limited size) <$> newTVar 0 <*> newTQueue

newTBQueueIO :: Natural -> IO (TBQueue a)
newTBQueueIO size = TBQueue (limited size) <$> newTVarIO 0 <*> newTQueueIO

limited :: Natural -> Int
limited = fromIntegral . min (fromIntegral (maxBound :: Int))

readTBQueue, peekTBQueue :: TBQueue a -> STM a
readTBQueue queue = readTQueue (contents queue) <* modifyTVar' (occupancy queue) pred
peekTBQueue = peekTQueue . contents

tryReadTBQueue, tryPeekTBQueue :: TBQueue a -> STM (Maybe a)
tryReadTBQueue = optional . readTBQueue
tryPeekTBQueue = optional . peekTBQueue

flushTBQueue :: TBQueue a -> STM [a]
flushTBQueue queue = writeTVar (occupancy queue) 0 >> flushTQueue (contents queue)

reserve :: TBQueue a -> STM ()
reserve queue = do
  count <- readTVar (occupancy queue)
  check (count < capacity queue)
  writeTVar (occupancy queue) $! count + 1

writeTBQueue, unGetTBQueue :: TBQueue a -> a -> STM ()
writeTBQueue queue x = reserve queue >> writeTQueue (contents queue) x
unGetTBQueue queue x = reserve queue >> unGetTQueue (contents queue) x

lengthTBQueue :: TBQueue a -> STM Natural
lengthTBQueue = fmap fromIntegral . readTVar . occupancy

isEmptyTBQueue, isFullTBQueue :: TBQueue a -> STM Bool
isEmptyTBQueue = fmap (== 0) . lengthTBQueue
isFullTBQueue queue = (>= capacity queue) <$> readTVar (occupancy queue)
