-- Threads that are never killed share thunks and transactions, while being pre-empted in the middle of both.
import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Data.List (foldl')
import GHC.IO.Handle (hDuplicate, hDuplicateTo)
import System.IO
import System.IO.Unsafe (unsafePerformIO)

together :: [IO a] -> IO [a]
together actions = forM actions (\action -> newEmptyMVar >>= \box -> box <$ forkIO (action >>= putMVar box)) >>= mapM takeMVar

churn :: Int -> Int -> Int
churn rounds seed = foldl' (\x n -> (x * 31 + n) `mod` 1000003) seed [1 .. rounds]

sharedThunks :: IO ()
sharedThunks = do
  gate <- newEmptyMVar
  let slow = unsafePerformIO (putStrLn "only once" >> readMVar gate) :: Int
      stream = concatMap (\n -> [churn 2000 (n + slow) | n `mod` 3 == 0]) [1 .. 9000]
  together [evaluate (sum stream), evaluate (maximum stream), evaluate slow, 0 <$ putMVar gate 5] >>= print

transactions :: IO ()
transactions = do
  [left, right, rounds] <- mapM newTVarIO [500, 500, 0]
  let move from to = atomically $ do
        readTVar from >>= check . (> 0)
        modifyTVar' from (subtract 1)
        readTVar rounds >>= \n -> writeTVar rounds $! n + signum (1 + churn 5000 n)
        modifyTVar' to (+ 1)
      audit = atomically ((+) <$> readTVar left <*> readTVar right) <* yield
  together [True <$ replicateM_ 900 (move left right), True <$ replicateM_ 900 (move right left),
    all (== 1000) <$> replicateM 50 audit] >>= print
  mapM readTVarIO [left, right, rounds] >>= print
  atomically $ do
    writeTVar left 1
    (writeTVar left 2 >> (writeTVar right 2 >> retry) `orElse` retry) `orElse` modifyTVar left (+ 10)
    (writeTVar right 3 >> throwSTM Overflow) `catchSTM` \problem -> when (problem == Overflow) (writeTVar rounds 7)
  try (atomically (writeTVar left 0 >> throwSTM Underflow)) >>= \outcome -> print (outcome :: Either ArithException ())
  mapM readTVarIO [left, right, rounds] >>= print
  mask_ (atomically (return ()) >> getMaskingState) >>= print
  atomically retry `catch` \BlockedIndefinitelyOnSTM -> getMaskingState >>= print

redirection :: IO ()
redirection = do
  saved <- hDuplicate stdout
  withFile "captured" WriteMode (\file -> hDuplicateTo file stdout >> putStrLn "redirected" >> hDuplicateTo saved stdout)
  readFile "captured" >>= putStr . ("the file holds: " ++)

main :: IO ()
main = sharedThunks >> transactions >> redirection
