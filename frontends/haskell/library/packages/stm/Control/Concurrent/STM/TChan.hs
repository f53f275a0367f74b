{-# LANGUAGE LambdaCase #-}

-- | Transactional channels, which can have several independent readers.
module Control.Concurrent.STM.TChan
  ( TChan, newTChan, newTChanIO, newBroadcastTChan, newBroadcastTChanIO, dupTChan, cloneTChan
  , readTChan, tryReadTChan, peekTChan, tryPeekTChan, writeTChan, unGetTChan, isEmptyTChan
  ) where

import Control.Applicative (optional)
import Control.Concurrent.STM.TVar
import Control.Monad.STM

-- | The ends of a stream: its first unread link, and its last, which is empty.
data TChan a = TChan !(TVar (Link a)) !(TVar (Link a))
  deriving (Eq)

type Link a = TVar (Stream a)

data Stream a = End | a :> !(Link a)

create :: Monad m => (forall x. x -> m (TVar x)) -> (Link a -> Link a) -> m (TChan a)
create variable front = variable End >>= \hole -> TChan <$> variable (front hole) <*> variable hole

writeOnly :: Link a -> Link a
writeOnly _ = errorWithoutStackTrace "reading from a TChan created by newBroadcastTChan; use dupTChan first"

newTChan, newBroadcastTChan :: STM (TChan a)
newTChan = create newTVar id
newBroadcastTChan = create newTVar writeOnly

newTChanIO, newBroadcastTChanIO :: IO (TChan a)
newTChanIO = create newTVarIO id
newBroadcastTChanIO = create newTVarIO writeOnly

dupTChan, cloneTChan :: TChan a -> STM (TChan a)
dupTChan (TChan _ back) = cloneTChan (TChan back back)
cloneTChan (TChan front back) = (`TChan` back) <$> (readTVar front >>= newTVar)

withFirst :: TVar (Link a) -> (a -> Link a -> STM r) -> STM r
withFirst front use = readTVar front >>= readTVar >>= \case
  End -> retry
  x :> rest -> use x rest

readTChan, peekTChan :: TChan a -> STM a
readTChan (TChan front _) = withFirst front (\x rest -> x <$ writeTVar front rest)
peekTChan (TChan front _) = withFirst front (\x _ -> return x)

tryReadTChan, tryPeekTChan :: TChan a -> STM (Maybe a)
tryReadTChan = optional . readTChan
tryPeekTChan = optional . peekTChan

writeTChan, unGetTChan :: TChan a -> a -> STM ()
writeTChan (TChan _ back) x = newTVar End >>= \next -> swapTVar back next >>= (`writeTVar` (x :> next))
unGetTChan (TChan front _) x = readTVar front >>= newTVar . (x :>) >>= writeTVar front

isEmptyTChan :: TChan a -> STM Bool
isEmptyTChan = fmap null . tryPeekTChan
