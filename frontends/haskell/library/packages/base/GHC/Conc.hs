-- | Threads and transactions, under GHC's names.
module GHC.Conc
  ( ThreadId, forkIO, forkIOWithUnmask, forkOn, forkOnWithUnmask, myThreadId, killThread, throwTo, yield, threadDelay
  , labelThread, numCapabilities, getNumCapabilities, setNumCapabilities, getNumProcessors, threadCapability
  , ThreadStatus (..), BlockReason (..), threadStatus, par, pseq, registerDelay, mkWeakThreadId
  , threadWaitRead, threadWaitWrite, threadWaitReadSTM, threadWaitWriteSTM, setUncaughtExceptionHandler
  , getUncaughtExceptionHandler, module Hsc.Thread.Transaction
  ) where

import Control.Concurrent
import Hsc.Exception.Handling (evaluate)
import Hsc.Prim (runIO)
import Hsc.Thread.Scheduler
import Hsc.Thread.Transaction hiding (mkWeakOnTVar)
import Hsc.Top (getUncaughtExceptionHandler, setUncaughtExceptionHandler)

infixr 0 `par`, `pseq`

par, pseq :: a -> b -> b
par _ y = y
pseq x y = runIO (y <$ evaluate x)

numCapabilities :: Int
numCapabilities = 1

getNumProcessors :: IO Int
getNumProcessors = return 1

-- | Labels are for an event log, and there is none.
labelThread :: ThreadId -> String -> IO ()
labelThread _ _ = return ()

registerDelay :: Int -> IO (TVar Bool)
registerDelay duration = do
  elapsed <- newTVarIO False
  elapsed <$ forkIO (threadDelay duration >> atomically (writeTVar elapsed True))
