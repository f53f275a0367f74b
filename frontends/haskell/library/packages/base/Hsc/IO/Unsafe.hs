{-# LANGUAGE NoImplicitPrelude #-}

-- | Actions that run when their result is needed.
module Hsc.IO.Unsafe where

import Hsc.Exception
import Hsc.Exception.Standard
import Hsc.Memory
import Hsc.Pure

foreign import prim "unsafe_run_io" unsafePerformIO :: IO a -> a

unsafeInterleaveIO :: IO a -> IO a
unsafeInterleaveIO action = return () >>= \_ -> return (unsafePerformIO action)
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
