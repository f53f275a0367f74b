-- Threads: fair boxes, pre-emption, asynchronous exceptions, deadlock and transactions.
import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Data.IORef
import System.Timeout

outcome :: Show a => IO a -> IO ()
outcome action = try action >>= putStrLn . either (\e -> show (e :: SomeException)) show

main :: IO ()
main = do
  outcome (newEmptyMVar >>= takeMVar :: IO ())
  outcome (atomically retry :: IO ())
  first <- newEmptyMVar
  final <- foldM (\from n -> newEmptyMVar >>= \to -> to <$ forkIO (takeMVar from >>= putMVar to . (+ n))) first [1 .. 10000 :: Int]
  putMVar first 0 >> takeMVar final >>= print
  channel <- newChan
  forM_ [(600000000, [0]), (1000, [1, 2, 3 :: Int])] (\(delay, items) -> forkIO (threadDelay delay >> writeList2Chan channel items))
  replicateM 3 (readChan channel) >>= print
  timeout 1000 (evaluate (length (show (foldr (+) 0 (takeWhile (> 0) (iterate (* 3) 1)) `mod` 7 :: Integer)))) >>= print
  timeout 60000000 (timeout 1000 (threadDelay 60000000)) >>= print
  steps <- newIORef []
  ready <- newEmptyMVar
  done <- newEmptyMVar
  let note step = atomicModifyIORef' steps (\earlier -> (step : earlier, ()))
  victim <- forkFinally (mask_ (putMVar ready () >> replicateM_ 5 yield >> note "masked") >> forever yield) (\result -> note (show (result :: Either SomeException ())) >> putMVar done ())
  takeMVar ready >> killThread victim >> takeMVar done >> readIORef steps >>= print . reverse
  semaphore <- newQSemN 0
  accounts <- replicateM 2 (newTVarIO (0 :: Int))
  forM_ [1 .. 50] $ \n -> forkIO $ do
    atomically (readTVar (head accounts) >>= check . (== n - 1) >> mapM_ (`modifyTVar'` succ) accounts)
    signalQSemN semaphore 1
  waitQSemN semaphore 50 >> mapM readTVarIO accounts >>= print
  let account = head accounts
  outcome (atomically (writeTVar account 0 >> throwSTM Overflow) :: IO ())
  atomically ((writeTVar account 1 >> retry) `orElse` catchSTM (writeTVar account 2 >> throwSTM Underflow) (\Underflow -> readTVar account)) >>= print
  queue <- newTBQueueIO 2
  _ <- forkIO (mapM_ (atomically . writeTBQueue queue) "bounded")
  replicateM 7 (atomically (readTBQueue queue)) >>= putStrLn
  timeout 60000000 (threadWaitWrite 1) >>= print
