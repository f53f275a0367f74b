-- | Semaphores of which any amount can be taken. Waiting threads are served in order.
module Control.Concurrent.QSemN (QSemN, newQSemN, waitQSemN, signalQSemN) where

import Hsc.Exception.Handling (critical)
import Hsc.Memory
import Hsc.Prim (Cell)
import Hsc.Thread.Queues
import Hsc.Thread.Scheduler

newtype QSemN = QSemN (Cell Supply)

data Supply = Supply !Int !(Queue (Waiter (), Int))

newQSemN :: Int -> IO QSemN
newQSemN amount
  | amount < 0 = fail "newQSemN: Initial quantity must be non-negative"
  | otherwise = QSemN <$> newCell (Supply amount emptyQueue)

waitQSemN, signalQSemN :: QSemN -> Int -> IO ()
waitQSemN (QSemN !cell) !wanted = critical $ readCell cell >>= \(Supply amount waiting) ->
  if wanted <= amount
    then return () <$ (writeCell cell $! Supply (amount - wanted) waiting)
    else suspend BlockedOnMVar (\waiter -> writeCell cell $! Supply amount (enqueue (waiter, wanted) waiting))
signalQSemN (QSemN !cell) !added =
  critical $ readCell cell >>= \(Supply amount waiting) -> return () <$ serve (amount + added) waiting
  where
    serve !amount waiting =
      flip (dequeue (writeCell cell $! Supply amount waiting)) waiting $ \(waiter, wanted) others -> do
      served <- if wanted <= amount then resume waiter () else return False
      blocks <- isPending waiter
      if blocks then writeCell cell $! Supply amount waiting
        else serve (if served then amount - wanted else amount) others
