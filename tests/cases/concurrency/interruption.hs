-- Busy threads that never allocate, and interrupted thunks and waits.
import Control.Concurrent
import Control.Concurrent.STM
import Control.Exception
import Control.Monad
import Data.IORef
import System.IO
import System.IO.Unsafe (unsafeInterleaveIO)
import System.Process (createPipe)
import System.Timeout

-- GHC pre-empts these only with -fno-omit-yields.
spin :: Int -> Int
spin n = if n == -1 then 0 else spin ((n * 3 + 1) `mod` 1000003)

branch :: Int -> Int
branch n = if n < 2 then n else branch (n - 1) + branch (n - 2)

busyThreads :: Int -> IO ()
busyThreads seed = do
  mapM (timeout 30000 . evaluate) [spin seed, branch (seed + 90)] >>= print
  flag <- newIORef False
  _ <- forkIO (writeIORef flag True)
  let watch = readIORef flag >>= (`unless` watch)
  watch >> putStrLn "the flag was seen"

interruptedThunks :: IO ()
interruptedThunks = do
  gate <- newEmptyMVar
  late <- unsafeInterleaveIO (readMVar gate)
  let total = sum [1 .. late] :: Int
  timeout 1000 (evaluate total) >>= print
  putMVar gate 100 >> print total

pipes :: IO ()
pipes = do
  (source, sink) <- createPipe
  ticks <- newTVarIO (0 :: Int)
  ticker <- forkIO (forever (threadDelay 1000 >> atomically (modifyTVar' ticks (+ 1))))
  hWaitForInput source 100 >>= print
  readTVarIO ticks >>= print . (> 0)
  killThread ticker
  text <- hGetContents source
  timeout 1000 (evaluate (length text)) >>= print
  _ <- forkIO (hPutStr sink (replicate 1000000 'x') >> hClose sink)
  print (length text)
  (idle, unread) <- createPipe
  timeout 20000 (forever (hPutStrLn unread "nobody reads this")) >>= maybe (putStrLn "gave up writing") return
  hClose idle

main :: IO ()
main = do
  seed <- length <$> getContents
  busyThreads seed
  interruptedThunks
  pipes
