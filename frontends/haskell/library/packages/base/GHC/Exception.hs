-- | Exceptions in pure code, under GHC's name.
module GHC.Exception
  ( Exception (..), SomeException (..), throw, ErrorCall (..), ArithException (..)
  , CallStack, fromCallSiteList, getCallStack, prettyCallStack, SrcLoc (..), prettySrcLoc, prettyCallStackLines
  , errorCallException, errorCallWithCallStackException
  , divZeroException, overflowException, ratioZeroDenomException, underflowException
  ) where

import Control.Exception
import GHC.Stack

errorCallException :: String -> SomeException
errorCallException = toException . ErrorCall

errorCallWithCallStackException :: String -> CallStack -> SomeException
errorCallWithCallStackException message = toException . ErrorCallWithLocation message . prettyCallStack

divZeroException, overflowException, ratioZeroDenomException, underflowException :: SomeException
divZeroException = toException DivideByZero
overflowException = toException Overflow
ratioZeroDenomException = toException RatioZeroDenominator
underflowException = toException Underflow
