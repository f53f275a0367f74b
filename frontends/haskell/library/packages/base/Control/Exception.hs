-- | Raising and catching exceptions.
module Control.Exception
  ( SomeException (..), Exception (..), IOException, ArithException (..), ArrayException (..), AssertionFailed (..)
  , SomeAsyncException (..), AsyncException (..), asyncExceptionToException, asyncExceptionFromException
  , AllocationLimitExceeded (..), CompactionFailed (..)
  , NonTermination (..), NestedAtomically (..), BlockedIndefinitelyOnMVar (..), BlockedIndefinitelyOnSTM (..)
  , Deadlock (..), NoMethodError (..), PatternMatchFail (..), RecConError (..), RecSelError (..), RecUpdError (..)
  , ErrorCall (ErrorCall, ErrorCallWithLocation), TypeError (..)
  , throw, throwIO, ioError, throwTo
  , catch, catches, Handler (..), catchJust, handle, handleJust, try, tryJust, evaluate, mapException
  , mask, mask_, uninterruptibleMask, uninterruptibleMask_, MaskingState (..), getMaskingState, interruptible
  , allowInterrupt, assert, bracket, bracket_, bracketOnError, finally, onException
  ) where

import Hsc.Exception
import Hsc.Exception.Handling
import Hsc.Exception.Standard
import Hsc.IO.Error
import Hsc.IO.Unsafe
import Hsc.Thread.Scheduler (throwTo)

mapException :: (Exception a, Exception b) => (a -> b) -> x -> x
mapException f x = unsafePerformIO (evaluate x `catch` (throwIO . f))
