{-# LANGUAGE NoImplicitPrelude, PatternSynonyms #-}

-- | The root of the exception hierarchy, and the exceptions that pure code raises.
module Hsc.Exception where

import Hsc.Pure
import Hsc.Typeable

data SomeException = forall e. Exception e => SomeException e

class (Typeable e, Show e) => Exception e where
  toException :: e -> SomeException
  toException = SomeException

  fromException :: SomeException -> Maybe e
  fromException (SomeException e) = cast e

  displayException :: e -> String
  displayException = show

instance Show SomeException where
  showsPrec precedence (SomeException e) = showsPrec precedence e

instance Exception SomeException where
  toException = id
  fromException = Just
  displayException (SomeException e) = displayException e

foreign import prim "raise" raise :: SomeException -> a
foreign import prim "raise_io" raiseIO :: SomeException -> IO a

throw :: Exception e => e -> a
throw e = raise (toException e)

throwIO :: Exception e => e -> IO a
throwIO e = raiseIO (toException e)

-- | A message and a call stack. Only the message counts in comparisons.
data ErrorCall = ErrorCallWithLocation String String

pattern ErrorCall :: String -> ErrorCall
pattern ErrorCall message <- ErrorCallWithLocation message _
  where ErrorCall message = ErrorCallWithLocation message []

{-# COMPLETE ErrorCall #-}

instance Eq ErrorCall where ErrorCall a == ErrorCall b = a == b
instance Ord ErrorCall where compare (ErrorCall a) (ErrorCall b) = compare a b

instance Show ErrorCall where
  showsPrec _ (ErrorCallWithLocation message []) = showString message
  showsPrec _ (ErrorCallWithLocation message stack) = showString message . showChar '\n' . showString stack

instance Exception ErrorCall

throwErrorCall :: String -> String -> a
throwErrorCall message stack = throw (ErrorCallWithLocation message stack)
{-# NOINLINE throwErrorCall #-}

data ArithException = Overflow | Underflow | LossOfPrecision | DivideByZero | Denormal | RatioZeroDenominator
  deriving (Eq, Ord)

instance Show ArithException where
  showsPrec _ problem = showString $ case problem of
    Overflow -> "arithmetic overflow"
    Underflow -> "arithmetic underflow"
    LossOfPrecision -> "loss of precision"
    DivideByZero -> "divide by zero"
    Denormal -> "denormal"
    RatioZeroDenominator -> "Ratio has zero denominator"

instance Exception ArithException

divZeroError, overflowError, underflowError, ratioZeroDenominatorError :: a
divZeroError = throw DivideByZero
overflowError = throw Overflow
underflowError = throw Underflow
ratioZeroDenominatorError = throw RatioZeroDenominator

newtype PatternMatchFail = PatternMatchFail String
newtype RecSelError = RecSelError String
newtype RecConError = RecConError String
newtype RecUpdError = RecUpdError String
newtype NoMethodError = NoMethodError String

instance Show PatternMatchFail where showsPrec _ (PatternMatchFail message) = showString message
instance Show RecSelError where showsPrec _ (RecSelError message) = showString message
instance Show RecConError where showsPrec _ (RecConError message) = showString message
instance Show RecUpdError where showsPrec _ (RecUpdError message) = showString message
instance Show NoMethodError where showsPrec _ (NoMethodError message) = showString message

instance Exception PatternMatchFail
instance Exception RecSelError
instance Exception RecConError
instance Exception RecUpdError
instance Exception NoMethodError

throwPatternMatchFail, throwRecSelError, throwRecConError, throwNoMethodError :: String -> a
throwPatternMatchFail message = throw (PatternMatchFail message)
throwRecSelError message = throw (RecSelError message)
throwRecConError message = throw (RecConError message)
throwNoMethodError message = throw (NoMethodError message)
{-# NOINLINE throwPatternMatchFail #-}
{-# NOINLINE throwRecSelError #-}
{-# NOINLINE throwRecConError #-}
{-# NOINLINE throwNoMethodError #-}

data NonTermination = NonTermination

instance Show NonTermination where showsPrec _ NonTermination = showString "<<loop>>"
instance Exception NonTermination

data ExitCode = ExitSuccess | ExitFailure Int
  deriving (Eq, Ord, Show, Read)

instance Exception ExitCode
