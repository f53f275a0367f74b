-- | Transactional arrays.
module Control.Concurrent.STM.TArray (TArray) where

import Control.Concurrent.STM.TVar
import Control.Monad (replicateM)
import Control.Monad.STM
import Data.Array.Base
import Data.Ix (rangeSize)

newtype TArray i e = TArray (Array i (TVar e)) deriving (Eq)

instance MArray TArray e STM where
  getBounds (TArray variables) = return (bounds variables)
  getNumElements (TArray variables) = return (numElements variables)
  newArray limits initial = TArray . listArray limits <$> replicateM (rangeSize limits) (newTVar initial)
  unsafeRead (TArray variables) = readTVar . unsafeAt variables
  unsafeWrite (TArray variables) = writeTVar . unsafeAt variables
