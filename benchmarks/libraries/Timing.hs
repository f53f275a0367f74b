-- | Times operations by processor time, and prints a line for each: its name, nanoseconds a run, and its result.
module Timing (timed, timedIO, scrambled, prose) where

import Control.DeepSeq (NFData, force)
import Control.Exception (evaluate)
import Control.Monad (replicateM_, when)
import Data.IORef (newIORef, readIORef)
import Data.List (isInfixOf)
import System.CPUTime (getCPUTime)
import System.Environment (getArgs)

timed :: NFData a => String -> a -> (a -> Int) -> IO ()
timed name input operation = timedIO name input (evaluate . operation)
{-# INLINE timed #-}

-- | The arguments are the milliseconds to spend on each operation, and parts of the names to choose.
timedIO :: NFData a => String -> a -> (a -> IO Int) -> IO ()
timedIO name input operation = report name $ do
  -- Each run reads its input anew, so that no compiler can share work between runs.
  cell <- evaluate (force input) >>= newIORef
  return (readIORef cell >>= operation >>= evaluate)
{-# INLINE timedIO #-}

report :: String -> IO (IO Int) -> IO ()
report name prepare = do
  milliseconds : wanted <- getArgs
  when (null wanted || any (`isInfixOf` name) wanted) $ do
    run <- prepare
    result <- run
    nanoseconds <- measure (read milliseconds * 1000000) run 1
    putStrLn (name ++ "\t" ++ show nanoseconds ++ "\t" ++ show result)
{-# NOINLINE report #-}

measure :: Integer -> IO Int -> Int -> IO Integer
measure budget run count = do
  start <- getCPUTime
  replicateM_ count run
  spent <- (\end -> (end - start) `div` 1000) <$> getCPUTime
  if 2 * spent >= budget then return (spent `div` toInteger count) else measure budget run (2 * count)

-- | So many numbers below a million, in no order.
scrambled :: Int -> [Int]
scrambled count = take count (map (`mod` 1000000) (iterate (\x -> x * 48271 `mod` 2147483647) 12345))

-- | So many words, ten to a line.
prose :: Int -> String
prose count = concat (zipWith (\n x -> word (x `mod` 5000) ++ gap n) [1 :: Int ..] (scrambled count))
  where
    word x = toEnum (97 + x `mod` 26) : if x < 6 then "" else word (x `div` 6)
    gap n = if n `mod` 10 == 0 then "\n" else " "
