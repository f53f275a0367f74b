{-# LANGUAGE NoImplicitPrelude #-}

-- | What surrounds @main@: the last flush, uncaught exceptions and the exit status.
module Hsc.Top
  ( runMain, watchForAlerts, exitOnException, handleUncaught, setUncaughtExceptionHandler
  , getUncaughtExceptionHandler, systemArgument
  ) where

import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Exception.Standard
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.IO.Output
import Hsc.Memory
import Hsc.Pure
import Hsc.Typeable
import Hsc.Utf8

foreign import ccall unsafe "hs_exit_process" exitProcess :: Int -> IO ()
foreign import ccall unsafe "hs_end_by_fault" endByFault :: Int -> IO ()
foreign import ccall unsafe "hs_watch_alerts" watchAlerts :: Bytes -> IO ()
foreign import ccall unsafe "hs_argument" rawArgument :: Int -> IO (Ptr ())

-- | Argument 0 is the name of the program.
systemArgument :: Int -> IO String
systemArgument index = rawArgument index >>= peekSystemString

-- | From now on, Ctrl-C and overflows are exceptions.
watchForAlerts :: IO ()
watchForAlerts = watchAlerts maskingState

runMain :: IO a -> IO ()
runMain main = catchMasking MaskedInterruptible (watchForAlerts >> main >> flushLast) finishWith

-- | For an action that has no Haskell caller to pass an exception to.
exitOnException :: IO () -> IO ()
exitOnException action = action `catchRaw` \exception -> finishWith exception >> exitProcess 0

-- | Output that cannot be written is an error, unless the program has closed the handle itself.
flushLast :: IO ()
flushLast = void (checked "hFlush" (fmap (\result -> if result == closedFailure then 0 else result) . rawFlush) stdout)
{-# NOINLINE flushLast #-}

finishWith :: SomeException -> IO ()
finishWith exception = catchMasking MaskedInterruptible (finish exception) finishWith
  where
    finish (SomeException e) = case (cast e, cast e) of
      (Just ExitSuccess, _) -> flushLast
      (Just (ExitFailure status), _) -> exitProcess status
      (_, Just IOError {ioe_handle = Just (Handle 1), ioe_type = ResourceVanished}) -> return ()
      _ -> case asyncCause exception of
        Just StackOverflow -> endByFault 2
        Just HeapOverflow -> endByFault 3
        Just UserInterrupt -> endByFault 4
        _ -> handleUncaught exception >> exitProcess 1
{-# NOINLINE finishWith #-}

-- | The program's own replacement for 'reportException'.
uncaughtHandler :: Cell (Maybe (SomeException -> IO ()))
uncaughtHandler = runIO (newCell Nothing)
{-# NOINLINE uncaughtHandler #-}

setUncaughtExceptionHandler :: (SomeException -> IO ()) -> IO ()
setUncaughtExceptionHandler = writeCell uncaughtHandler . Just

getUncaughtExceptionHandler :: IO (SomeException -> IO ())
getUncaughtExceptionHandler = fmap (maybe reportException id) (readCell uncaughtHandler)

handleUncaught :: SomeException -> IO ()
handleUncaught exception = readCell uncaughtHandler >>= maybe (reportException exception) ($ exception)

-- | An exception from the message itself comes out before anything is written.
reportException :: SomeException -> IO ()
reportException exception = do
  _ <- rawFlush stdout
  let message = showsPrec 0 exception []
  _ <- evaluate (foldr seq () message)
  name <- systemArgument 0
  hPutStrLn stderr (append name (':' : ' ' : message)) `catchRaw` \_ -> return ()
