-- | The inside of 'IOException', and the exceptions of the runtime.
module GHC.IO.Exception
  ( IOException (..), IOError, IOErrorType (..), ExitCode (..), ioError, ioException, userError, unsupportedOperation
  , module Exports
  ) where

import Control.Exception as Exports
  ( AllocationLimitExceeded (..), ArrayException (..), AssertionFailed (..), AsyncException (..)
  , BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..), CompactionFailed (..), Deadlock (..)
  , SomeAsyncException (..), asyncExceptionFromException, asyncExceptionToException )
import Hsc.Exception
import Hsc.IO.Error

ioException :: IOException -> IO a
ioException = ioError

unsupportedOperation :: IOError
unsupportedOperation = IOError Nothing UnsupportedOperation "" "Operation is not supported" Nothing Nothing
