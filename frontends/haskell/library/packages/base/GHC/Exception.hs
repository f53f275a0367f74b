-- | Exceptions in pure code, under GHC's name.
module GHC.Exception
  ( Exception (..), SomeException (..), throw, ErrorCall (..), ArithException (..)
  , CallStack, fromCallSiteList, getCallStack, prettyCallStack, SrcLoc (..), prettySrcLoc
  ) where

import Control.Exception
import GHC.Stack
