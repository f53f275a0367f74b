-- | Transactions on shared variables.
module Control.Monad.STM (STM, atomically, retry, orElse, check, throwSTM, catchSTM) where

import Hsc.Thread.Transaction

check :: Bool -> STM ()
check holds = if holds then return () else retry
