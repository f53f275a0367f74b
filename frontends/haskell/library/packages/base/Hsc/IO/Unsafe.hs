{-# LANGUAGE NoImplicitPrelude #-}

-- | Actions that run when their result is needed.
module Hsc.IO.Unsafe where

import Hsc.Exception
import Hsc.Exception.Standard
import Hsc.Memory
import Hsc.Pure

foreign import prim "unsafe_run_io" unsafePerformIO :: IO a -> a

-- | Tells the VM where to start again after an interruption.
foreign import ccall unsafe "hs_begin_lazy_action" beginLazyAction :: IO ()

-- | Each thunk is made by an action and run at most once, so it needs no mark for the optimiser while it stays here.
unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO action = return () >>= \_ -> return (runIO (beginLazyAction >> action))
{-# NOINLINE unsafeInterleaveIO #-}

fixIO :: (a -> IO a) -> IO a
fixIO = fixOr (throw FixIOException)

-- | Gives an action its own result, or the first argument if it looks too early.
fixOr :: a -> (a -> IO a) -> IO a
fixOr early f = do
  slot <- newCell early
  result <- unsafeInterleaveIO (readCell slot) >>= f
  writeCell slot result
  return result
