-- | Transactions, with the variables and channels that they work on.
module Control.Concurrent.STM (module Exports) where

import Control.Concurrent.STM.TArray as Exports
import Control.Concurrent.STM.TBQueue as Exports
import Control.Concurrent.STM.TChan as Exports
import Control.Concurrent.STM.TMVar as Exports
import Control.Concurrent.STM.TQueue as Exports
import Control.Concurrent.STM.TVar as Exports
import Control.Monad.STM as Exports
