{-# LANGUAGE ImplicitParams #-}

-- | The places from which a function was called.
module GHC.Stack
  ( CallStack, HasCallStack, callStack, emptyCallStack, freezeCallStack, fromCallSiteList, getCallStack
  , popCallStack, prettyCallStack, pushCallStack, withFrozenCallStack, SrcLoc (..), prettySrcLoc, currentCallStack
  , whoCreated, renderStack, errorWithStackTrace, prettyCallStackLines
  ) where

import Hsc.Error

callStack :: HasCallStack => CallStack
callStack = popCallStack ?callStack

popCallStack, freezeCallStack :: CallStack -> CallStack
popCallStack (PushCallStack _ _ stack) = stack
popCallStack stack = stack
freezeCallStack = FreezeCallStack

fromCallSiteList :: [(String, SrcLoc)] -> CallStack
fromCallSiteList = foldr pushCallStack emptyCallStack

withFrozenCallStack :: HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack body = let ?callStack = freezeCallStack (popCallStack ?callStack) in body

-- | The cost centres of a profiled program. There are none, as in GHC without profiling.
currentCallStack :: IO [String]
currentCallStack = pure []

whoCreated :: a -> IO [String]
whoCreated _ = currentCallStack

renderStack :: [String] -> String
renderStack centres = "CallStack (from -prof):" ++ concatMap ("\n  " ++) (reverse centres)

errorWithStackTrace :: String -> a
errorWithStackTrace = errorWithoutStackTrace

prettyCallStackLines :: CallStack -> [String]
prettyCallStackLines = lines . prettyCallStack
