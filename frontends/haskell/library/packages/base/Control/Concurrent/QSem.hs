-- | Counting semaphores.
module Control.Concurrent.QSem (QSem, newQSem, waitQSem, signalQSem) where

import Control.Concurrent.QSemN

newtype QSem = QSem QSemN

newQSem :: Int -> IO QSem
newQSem amount
  | amount < 0 = fail "newQSem: Initial quantity must be non-negative"
  | otherwise = QSem <$> newQSemN amount

waitQSem, signalQSem :: QSem -> IO ()
waitQSem (QSem semaphore) = waitQSemN semaphore 1
signalQSem (QSem semaphore) = signalQSemN semaphore 1
