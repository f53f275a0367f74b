-- | Giving up on an action after a time.
module System.Timeout (Timeout, timeout) where

import Control.Concurrent
import Control.Exception
import Control.Monad (guard)
import Data.Unique

newtype Timeout = Timeout Unique deriving (Eq)

instance Show Timeout where
  show _ = "<<timeout>>"

instance Exception Timeout where
  toException = asyncExceptionToException
  fromException = asyncExceptionFromException

-- | In microseconds. A negative time has no limit.
timeout :: Int -> IO a -> IO (Maybe a)
timeout limit action
  | limit < 0 = Just <$> action
  | limit == 0 = return Nothing
  | otherwise = do
      me <- myThreadId
      alarm <- Timeout <$> newUnique
      let startTimer = forkIOWithUnmask (\unmask -> unmask (threadDelay limit >> throwTo me alarm))
      handleJust (guard . (== alarm)) (\() -> return Nothing) $
        bracket startTimer (uninterruptibleMask_ . killThread) (\_ -> Just <$> action)
