-- | The types of 'GHC.Stack'.
module GHC.Stack.Types
  ( CallStack (..), HasCallStack, emptyCallStack, freezeCallStack, fromCallSiteList, getCallStack, pushCallStack
  , SrcLoc (..)
  ) where

import GHC.Stack
import Hsc.Error (CallStack (..))
