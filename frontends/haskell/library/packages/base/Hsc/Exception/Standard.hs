{-# LANGUAGE ImplicitParams, NoImplicitPrelude #-}

-- | The standard exceptions that the Prelude itself never raises.
module Hsc.Exception.Standard where

import Hsc.Exception
import Hsc.Pure
import Hsc.Typeable

data SomeAsyncException = forall e. Exception e => SomeAsyncException e

instance Show SomeAsyncException where
  showsPrec precedence (SomeAsyncException e) = showsPrec precedence e

instance Exception SomeAsyncException

asyncExceptionToException :: Exception e => e -> SomeException
asyncExceptionToException = toException . SomeAsyncException

asyncExceptionFromException :: Exception e => SomeException -> Maybe e
asyncExceptionFromException exception = fromException exception >>= \(SomeAsyncException e) -> cast e

data AsyncException = StackOverflow | HeapOverflow | ThreadKilled | UserInterrupt
  deriving (Eq, Ord)

instance Show AsyncException where
  showsPrec _ StackOverflow = showString "stack overflow"
  showsPrec _ HeapOverflow = showString "heap overflow"
  showsPrec _ ThreadKilled = showString "thread killed"
  showsPrec _ UserInterrupt = showString "user interrupt"

instance Exception AsyncException where
  toException = asyncExceptionToException
  -- A program that can tell these exceptions from others may well go on after one.
  fromException exception = runIO (expectResumption >> return (asyncCause exception))

-- | Makes interrupted thunks able to start again, at some cost to the whole program.
foreign import prim "expect_resumption" expectResumption :: IO ()

-- | What the runtime raises. It passes for the exception inside, whose instance most programs are thereby spared.
newtype Alert = Alert AsyncException

instance Show Alert where
  showsPrec precedence (Alert cause) = showsPrec precedence cause

instance Exception Alert where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

asyncCause :: SomeException -> Maybe AsyncException
asyncCause exception =
  fromException exception >>= \(SomeAsyncException e) -> cast e <|> fmap (\(Alert it) -> it) (cast e)

data ArrayException = IndexOutOfBounds String | UndefinedElement String
  deriving (Eq, Ord)

instance Show ArrayException where
  showsPrec _ problem = case problem of
    IndexOutOfBounds detail -> explain "array index out of range" detail
    UndefinedElement detail -> explain "undefined array element" detail
    where explain kind detail = showString (if null detail then kind else kind ++ ": " ++ detail)

newtype AssertionFailed = AssertionFailed String
newtype TypeError = TypeError String
data BlockedIndefinitelyOnMVar = BlockedIndefinitelyOnMVar
data BlockedIndefinitelyOnSTM = BlockedIndefinitelyOnSTM
data Deadlock = Deadlock
data NestedAtomically = NestedAtomically
data FixIOException = FixIOException
data AllocationLimitExceeded = AllocationLimitExceeded
newtype CompactionFailed = CompactionFailed String

instance Show AssertionFailed where showsPrec _ (AssertionFailed message) = showString message
instance Show TypeError where showsPrec _ (TypeError message) = showString message
instance Show BlockedIndefinitelyOnMVar where show _ = "thread blocked indefinitely in an MVar operation"
instance Show BlockedIndefinitelyOnSTM where show _ = "thread blocked indefinitely in an STM transaction"
instance Show Deadlock where show _ = "<<deadlock>>"
instance Show NestedAtomically where show _ = "Control.Concurrent.STM.atomically was nested"
instance Show FixIOException where show _ = "cyclic evaluation in fixIO"

instance Show AllocationLimitExceeded where show _ = "allocation limit exceeded"
instance Show CompactionFailed where
  showsPrec _ (CompactionFailed why) = showString "compaction failed: " . showString why

instance Exception AllocationLimitExceeded where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

instance Exception CompactionFailed
instance Exception ArrayException
instance Exception AssertionFailed
instance Exception TypeError
instance Exception BlockedIndefinitelyOnMVar
instance Exception BlockedIndefinitelyOnSTM
instance Exception Deadlock
instance Exception NestedAtomically
instance Exception FixIOException

-- | Checked at every level of optimisation.
assert :: HasCallStack => Bool -> a -> a
assert True x = x
assert False _ = throw (AssertionFailed ("Assertion failed\n" ++ prettyCallStack ?callStack))
