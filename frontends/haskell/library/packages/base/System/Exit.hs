-- | Ending the program.
module System.Exit (ExitCode (..), exitWith, exitFailure, exitSuccess, die) where

import Hsc.Exception
import Hsc.IO.Error
import Hsc.IO.Handle (stderr)
import Hsc.IO.Output

exitWith :: ExitCode -> IO a
exitWith (ExitFailure 0) = ioError (plainIOError InvalidArgument "exitWith" "ExitFailure 0")
exitWith code = throwIO code

exitFailure, exitSuccess :: IO a
exitFailure = throwIO (ExitFailure 1)
exitSuccess = throwIO ExitSuccess

die :: String -> IO a
die message = hPutStrLn stderr message >> exitFailure
