-- | What @hsc repl@ wraps around its inputs. The compiler finds these by name.
module Hsc.Interactive
  ( promptPerform, promptReturn, promptForce, promptRun
  , promptStart, promptLine, promptReadLine
  ) where

import Control.Exception
import Control.Monad
import Data.IORef
import Hsc.Top (watchForAlerts)
import System.IO
import System.IO.Unsafe

-- | The variables of a statement are parts of this, which is forced at once.
promptPerform :: IO a -> a
promptPerform = unsafePerformIO

promptReturn :: a -> IO a
promptReturn = return

promptForce :: a -> IO ()
promptForce = void . evaluate

-- | Reports an exception, and lets it go on to tell hsc that the input has failed. From within a handler, it would
-- leave exceptions masked for the next input.
promptRun :: IO () -> IO ()
promptRun action = try (action `finally` flush) >>= either (\problem -> report problem >> throwIO problem) return
  where
    flush = hIsOpen stdout >>= (`when` hFlush stdout)

report :: SomeException -> IO ()
report problem
  | Just UserInterrupt <- fromException problem = hPutStrLn stderr "Interrupted."
  | otherwise = try (evaluate (length message)) >>= either report (\_ -> hPutStrLn stderr message)
  where
    message = "*** Exception: " ++ show problem

promptStart :: IO ()
promptStart = watchForAlerts >> hIsTerminalDevice stdout >>= (`when` hSetBuffering stdout NoBuffering)

-- | Piped input comes through 'stdin', so that a statement can read the lines after its own.
promptReadLine :: IO ()
promptReadLine = do
  isReadable <- hIsOpen stdin
  hasEnded <- if isReadable then isEOF else return True
  line <- if hasEnded then return "" else (++ "\n") <$> getLine
  writeIORef promptLine $! foldr (\c rest -> c `seq` rest `seq` c : rest) [] line

-- | Fully evaluated, and empty at the end of the input.
promptLine :: IORef String
promptLine = unsafePerformIO (newIORef "")
{-# NOINLINE promptLine #-}
