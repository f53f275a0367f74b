module Main (main) where

import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Timing

numbers, few :: [Int]
numbers = scrambled 20000
few = scrambled 1000

-- | One thread sends the numbers, and another adds them up.
channel :: String -> IO c -> (c -> Int -> IO ()) -> (c -> IO Int) -> IO ()
channel name new send receive = timedIO (name ++ " between threads") numbers $ \xs -> new >>= \c -> do
  _ <- forkIO (mapM_ (send c) xs)
  foldM (\ !total _ -> (+ total) <$> receive c) 0 xs
{-# INLINE channel #-}

-- | Runs each action in a thread, and waits for them all.
together :: [IO ()] -> IO ()
together actions = do
  done <- newEmptyMVar
  forM_ actions (\action -> forkIO (action >> putMVar done ()))
  mapM_ (const (takeMVar done)) actions

threads :: IO ()
threads = do
  channel "MVar" newEmptyMVar putMVar takeMVar
  channel "Chan" newChan writeChan readChan
  timedIO "modifyMVar_" numbers
    (\xs -> newMVar 0 >>= \box -> forM_ xs (\x -> modifyMVar_ box (\a -> return $! a + x)) >> readMVar box)
  timedIO "MVar ring" (100 :: Int) $ \n -> do
    boxes <- replicateM (n + 1) newEmptyMVar
    zipWithM_ (\from to -> forkIO (replicateM_ 200 (takeMVar from >>= \x -> putMVar to $! x + 1))) boxes (drop 1 boxes)
    foldM (\x _ -> putMVar (head boxes) x >> takeMVar (last boxes)) 0 [1 .. 200 :: Int]
  timedIO "forkIO, a box each" few $
    mapM (\x -> newEmptyMVar >>= \box -> box <$ forkIO (putMVar box $! x + 1)) >=> fmap sum . mapM takeMVar
  timedIO "forkIO, all blocking" (1000 :: Int) (\n -> n <$ together (replicate n (return ())))
  timedIO "yield" (2000 :: Int) (\n -> n <$ together (replicate 10 (replicateM_ n yield)))
  timedIO "killThread" (1000 :: Int) $ \n -> newEmptyMVar >>= \box ->
    n <$ replicateM_ n (forkIO (putMVar box () >> forever yield) >>= \thread -> takeMVar box >> killThread thread)
  timedIO "QSem" (2000 :: Int) $ \n -> newQSem 2 >>= \room ->
    n <$ together (replicate 5 (replicateM_ n (bracket_ (waitQSem room) (signalQSem room) yield)))

transactions :: IO ()
transactions = do
  timedIO "TVar" numbers (\xs -> newTVarIO 0 >>= \v -> mapM_ (atomically . modifyTVar' v . (+)) xs >> readTVarIO v)
  timedIO "TVar, 50 at once" few $ \xs -> replicateM 50 (newTVarIO 0) >>= \vs -> do
    forM_ xs (\x -> atomically (forM_ vs (`modifyTVar'` (+ x))))
    readTVarIO (head vs)
  timedIO "readTVarIO" numbers
    (\xs -> newTVarIO 1 >>= \v -> foldM (\ !total x -> (+ total) . (* x) <$> readTVarIO v) 0 xs)
  timedIO "orElse" numbers $ \xs -> newTVarIO 0 >>= \v -> do
    forM_ xs (\x -> atomically ((check (odd x) >> writeTVar v x) `orElse` modifyTVar' v (+ x)))
    readTVarIO v
  channel "TBQueue" (newTBQueueIO 16) (\c -> atomically . writeTBQueue c) (atomically . readTBQueue)
  channel "TQueue" newTQueueIO (\c -> atomically . writeTQueue c) (atomically . readTQueue)
  channel "TChan" newTChanIO (\c -> atomically . writeTChan c) (atomically . readTChan)
  channel "TMVar" newEmptyTMVarIO (\c -> atomically . putTMVar c) (atomically . takeTMVar)

main :: IO ()
main = threads >> transactions
