-- | Transactions on shared variables.
module Control.Monad.STM (STM, atomically, retry, orElse, check, throwSTM, catchSTM) where

import Control.Monad (unless)
import Hsc.Thread.Transaction

check :: Bool -> STM ()
check holds = unless holds retry
