-- | Unbounded transactional queues.
module Control.Concurrent.STM.TQueue
  ( TQueue, newTQueue, newTQueueIO, readTQueue, tryReadTQueue, flushTQueue, peekTQueue, tryPeekTQueue
  , writeTQueue, unGetTQueue, isEmptyTQueue
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TVar
import Control.Monad.STM

-- | The front in order, and the back in reverse.
data TQueue a = TQueue !(TVar [a]) !(TVar [a])
  deriving (Eq)

newTQueue :: STM (TQueue a)
newTQueue = TQueue <$> newTVar [] <*> newTVar []

newTQueueIO :: IO (TQueue a)
newTQueueIO = TQueue <$> newTVarIO [] <*> newTVarIO []

readTQueue, peekTQueue :: TQueue a -> STM a
readTQueue (TQueue front back) =
  readTVar front >>= takeFirst (readTVar back >>= \added -> takeFirst retry (reverse added) <* writeTVar back [])
  where
    takeFirst none [] = none
    takeFirst _ (x : rest) = x <$ writeTVar front rest
peekTQueue queue = readTQueue queue >>= \x -> x <$ unGetTQueue queue x

tryReadTQueue, tryPeekTQueue :: TQueue a -> STM (Maybe a)
tryReadTQueue = optional . readTQueue
tryPeekTQueue = optional . peekTQueue

flushTQueue :: TQueue a -> STM [a]
flushTQueue (TQueue front back) = (\first added -> first ++ reverse added) <$> swapTVar front [] <*> swapTVar back []

writeTQueue, unGetTQueue :: TQueue a -> a -> STM ()
writeTQueue (TQueue _ back) x = modifyTVar' back (x :)
unGetTQueue (TQueue front _) x = modifyTVar' front (x :)

isEmptyTQueue :: TQueue a -> STM Bool
isEmptyTQueue (TQueue front back) = all null <$> mapM readTVar [front, back]
