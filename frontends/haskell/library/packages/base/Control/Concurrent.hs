-- | Lightweight threads. They all share one core and one thread of the operating system.
module Control.Concurrent
  ( ThreadId, myThreadId, forkIO, forkFinally, forkIOWithUnmask, killThread, throwTo, forkOn, forkOnWithUnmask
  , getNumCapabilities, setNumCapabilities, threadCapability, yield, threadDelay, threadWaitRead
  , rtsSupportsBoundThreads, forkOS, forkOSWithUnmask, isCurrentThreadBound, runInBoundThread, runInUnboundThread
  , threadWaitWrite, threadWaitReadSTM, threadWaitWriteSTM, mkWeakThreadId, module Exports
  ) where

import Control.Concurrent.Chan as Exports
import Control.Concurrent.MVar as Exports
import Control.Concurrent.QSem as Exports
import Control.Concurrent.QSemN as Exports
import Control.Exception
import Control.Monad (unless)
import Hsc.Exception.Handling (withMaskingState)
import Hsc.Exception.Standard (asyncCause)
import Hsc.Thread.Scheduler
import Hsc.Thread.Transaction
import Hsc.Top (handleUncaught)
import Hsc.Weak
import System.Posix.Types (Fd)

forkIO, forkOS :: IO () -> IO ThreadId
forkIO = spawn report
  where
    report exception
      | Just ThreadKilled <- asyncCause exception = return ()
      | Just BlockedIndefinitelyOnMVar <- fromException exception = return ()
      | Just BlockedIndefinitelyOnSTM <- fromException exception = return ()
      | otherwise = handleUncaught exception
forkOS = forkIO

forkIOWithUnmask, forkOSWithUnmask :: ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkIOWithUnmask body = forkIO (body (withMaskingState Unmasked))
forkOSWithUnmask = forkIOWithUnmask

forkFinally :: IO a -> (Either SomeException a -> IO ()) -> IO ThreadId
forkFinally action andThen = mask (\restore -> forkIO (try (restore action) >>= andThen))

forkOn :: Int -> IO () -> IO ThreadId
forkOn _ = forkIO

forkOnWithUnmask :: Int -> ((forall a. IO a -> IO a) -> IO ()) -> IO ThreadId
forkOnWithUnmask _ = forkIOWithUnmask

killThread :: ThreadId -> IO ()
killThread thread = throwTo thread ThreadKilled

threadDelay :: Int -> IO ()
threadDelay = sleep

threadWaitRead, threadWaitWrite :: Fd -> IO ()
threadWaitRead descriptor = awaitDescriptor ForInput (fromIntegral descriptor) (-1)
threadWaitWrite descriptor = awaitDescriptor ForRoom (fromIntegral descriptor) (-1)

-- | A transaction that retries until the descriptor is ready, and an action that gives up waiting.
threadWaitReadSTM, threadWaitWriteSTM :: Fd -> IO (STM (), IO ())
threadWaitReadSTM = whenDone . threadWaitRead
threadWaitWriteSTM = whenDone . threadWaitWrite

whenDone :: IO () -> IO (STM (), IO ())
whenDone wait = do
  done <- newTVarIO False
  waiter <- forkIO (wait >> atomically (writeTVar done True))
  return (readTVar done >>= (`unless` retry), killThread waiter)

mkWeakThreadId :: ThreadId -> IO (Weak ThreadId)
mkWeakThreadId thread = mkWeak (activity thread) thread Nothing

getNumCapabilities :: IO Int
getNumCapabilities = return 1

setNumCapabilities :: Int -> IO ()
setNumCapabilities count =
  if count > 0 then return () else fail ("setNumCapabilities: Capability count (" ++ show count ++ ") must be positive")

threadCapability :: ThreadId -> IO (Int, Bool)
threadCapability _ = return (0, False)

rtsSupportsBoundThreads :: Bool
rtsSupportsBoundThreads = False

isCurrentThreadBound :: IO Bool
isCurrentThreadBound = return False

runInBoundThread, runInUnboundThread :: IO a -> IO a
runInBoundThread = id
runInUnboundThread = id
