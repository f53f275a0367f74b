-- | The inside of 'IOException'.
module GHC.IO.Exception (IOException (..), IOError, IOErrorType (..), ExitCode (..), ioError, ioException,
  userError) where

import Hsc.Exception
import Hsc.IO.Error

ioException :: IOException -> IO a
ioException = ioError
