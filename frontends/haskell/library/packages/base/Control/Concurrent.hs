-- | Lightweight threads. They all share one core and one thread of the operating system.
module Control.Concurrent
  ( ThreadId, myThreadId, forkIO, forkFinally, forkIOWithUnmask, killThread, throwTo, forkOn, forkOnWithUnmask
  , getNumCapabilities, setNumCapabilities, threadCapability, yield, threadDelay, threadWaitRead
  , rtsSupportsBoundThreads, forkOS, forkOSWithUnmask, isCurrentThreadBound, runInBoundThread, runInUnboundThread
  , threadWaitWrite, module Exports
  ) where

import Control.Concurrent.Chan as Exports
import Control.Concurrent.MVar as Exports
import Control.Concurrent.QSem as Exports
import Control.Concurrent.QSemN as Exports
import Control.Exception
import Control.Monad (when)
import Foreign.C.Types (CInt (..))
import Hsc.Exception.Handling (withMaskingState)
import Hsc.Memory (newBytes, writeBytes16, writeBytes32)
import Hsc.Prim (Bytes)
import Hsc.Thread.Scheduler
import Hsc.Top (reportException)
import System.Posix.Types (Fd)

forkIO, forkOS :: IO () -> IO ThreadId
forkIO = spawn report
  where
    report exception
      | Just ThreadKilled <- fromException exception = return ()
      | Just BlockedIndefinitelyOnMVar <- fromException exception = return ()
      | Just BlockedIndefinitelyOnSTM <- fromException exception = return ()
      | otherwise = reportException exception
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

threadWaitRead :: Fd -> IO ()
threadWaitRead = awaitInput . fromIntegral

foreign import ccall unsafe "poll" rawPoll :: Bytes -> Word -> CInt -> IO CInt

-- | Asks at growing intervals, as the scheduler itself waits only for input.
threadWaitWrite :: Fd -> IO ()
threadWaitWrite descriptor = do
  request <- newBytes 8
  writeBytes32 request 0 (fromIntegral descriptor)
  writeBytes16 request 4 pollOut
  let go pause = rawPoll request 1 0 >>= \ready -> when (ready <= 0) (sleep pause >> go (min 20000 (2 * pause)))
  go 100
  where pollOut = 4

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
