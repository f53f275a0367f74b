-- | Transactional semaphores.
module Control.Concurrent.STM.TSem (TSem, newTSem, waitTSem, signalTSem, signalTSemN) where

import Control.Concurrent.STM.TVar
import Control.Monad.STM
import Numeric.Natural (Natural)

newtype TSem = TSem (TVar Integer) deriving (Eq)

newTSem :: Integer -> STM TSem
newTSem !amount = TSem <$> newTVar amount

waitTSem, signalTSem :: TSem -> STM ()
waitTSem (TSem supply) = readTVar supply >>= check . (> 0) >> modifyTVar' supply pred
signalTSem = signalTSemN 1

signalTSemN :: Natural -> TSem -> STM ()
signalTSemN amount (TSem supply) = modifyTVar' supply (+ toInteger amount)
