{-# LANGUAGE ImplicitParams, NoImplicitPrelude #-}

-- | Call stacks, 'error', and the arithmetic exceptions as pure code raises them.
module Hsc.Error where

import Hsc.Base
import Hsc.Classes
import Hsc.Num
import Hsc.Prim

type HasCallStack = (?callStack :: CallStack)

data CallStack
  = EmptyCallStack
  | PushCallStack String SrcLoc CallStack
  | FreezeCallStack CallStack

data SrcLoc = SrcLoc
  { srcLocPackage :: String
  , srcLocModule :: String
  , srcLocFile :: String
  , srcLocStartLine :: Int
  , srcLocStartCol :: Int
  , srcLocEndLine :: Int
  , srcLocEndCol :: Int
  }
  deriving (Eq)

emptyCallStack :: CallStack
emptyCallStack = EmptyCallStack

pushCallStack :: (String, SrcLoc) -> CallStack -> CallStack
pushCallStack (function, place) stack = case stack of
  FreezeCallStack _ -> stack
  _ -> PushCallStack function place stack

-- | Records a call from a file, line and column. The compiler does not say in which module it is.
pushCallSite :: String -> String -> Int -> Int -> CallStack -> CallStack
pushCallSite function file line column = pushCallStack (function, SrcLoc "main" "Main" file line column line end)
  where
    end = foldrList (\_ n -> n + 1) column function
{-# NOINLINE pushCallSite #-}

getCallStack :: CallStack -> [(String, SrcLoc)]
getCallStack EmptyCallStack = []
getCallStack (PushCallStack function place stack) = (function, place) : getCallStack stack
getCallStack (FreezeCallStack stack) = getCallStack stack

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package name file line column _ _) =
  file ++ ':' : showsInt line (':' : showsInt column (" in " ++ package ++ ':' : name))

prettyCallStack :: CallStack -> String
prettyCallStack stack = case getCallStack stack of
  [] -> []
  calls -> "CallStack (from HasCallStack):" ++ foldrList describe [] calls
  where
    describe (function, place) rest = "\n  " ++ function ++ ", called at " ++ prettySrcLoc place ++ rest

-- | Decimal digits, after a minus sign if negative.
showsInt :: Int -> String -> String
showsInt n rest = if n < 0 then '-' : digits n rest else digits (negate n) rest
  where
    -- Counts in negative numbers, of which there is one more.
    digits :: Int -> String -> String
    digits m after =
      let !higher = intQuot m 10
          !digit = unsafeChr (ord '0' + higher * 10 - m)
       in if higher == 0 then digit : after else digits higher (digit : after)
{-# NOINLINE showsInt #-}

error :: HasCallStack => String -> a
error message = raiseErrorCall message (prettyCallStack ?callStack)
{-# NOINLINE error #-}

errorWithoutStackTrace :: String -> a
errorWithoutStackTrace message = raiseErrorCall message []
{-# NOINLINE errorWithoutStackTrace #-}

undefined :: HasCallStack => a
undefined = raiseErrorCall "Prelude.undefined" (prettyCallStack ?callStack)
{-# NOINLINE undefined #-}

foreign import prim "link Hsc.Exception.throwErrorCall" raiseErrorCall :: String -> String -> a
foreign import prim "link Hsc.Exception.divZeroError" raiseDivZero :: a
foreign import prim "link Hsc.Exception.overflowError" raiseOverflow :: a
foreign import prim "link Hsc.Exception.underflowError" raiseUnderflow :: a
foreign import prim "link Hsc.Exception.ratioZeroDenominatorError" raiseZeroDenominator :: a
