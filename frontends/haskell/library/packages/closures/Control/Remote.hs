-- | Evaluating closures in another process. The VM's @worker.c@ describes the messages.
module Control.Remote
  ( Worker, startWorker, stopWorker, withWorker, evaluateOn, performOn, WorkerDied (..), SerialisationError (..)
  ) where

import Control.Concurrent.MVar
import Control.Exception
import Control.Monad
import Data.Bits (shiftL, shiftR)
import Data.ByteString (ByteString)
import qualified Data.ByteString as Bytes
import qualified Data.ByteString.Char8 as Chars
import Data.Closure.Internal
import Data.Typeable
import Hsc.Prim (Bytes)
import System.Exit
import System.IO
import System.Process

-- | It does one thing at a time. The variable holds why it has died, if it has.
data Worker = Worker
  { requests, replies :: Handle
  , process :: ProcessHandle
  , fate :: MVar (Maybe WorkerDied)
  }

-- | The worker has ended or broken off, and cannot be used again.
newtype WorkerDied = WorkerDied String
  deriving (Eq)

instance Show WorkerDied where
  show (WorkerDied reason) = "the worker has died: " ++ reason

instance Exception WorkerDied

-- | Runs a command that leads to @hsc worker@, as in @startWorker "ssh" ["host", "hsc", "worker"]@.
startWorker :: FilePath -> [String] -> IO Worker
startWorker command arguments = do
  (Just input, Just output, _, child) <-
    createProcess (proc command arguments) {std_in = CreatePipe, std_out = CreatePipe}
  worker <- Worker input output child <$> newMVar Nothing
  mapM_ (`hSetBinaryMode` True) [input, output]
  let greeting = frame 'H' (Chars.pack "hsc worker 1")
  converse worker $ receiveExactly worker (Bytes.length greeting) >>= \heard ->
    when (heard /= greeting) (throwIO (WorkerDied "the command is not a worker of this version"))
  return worker

-- | Waits for what it is doing, and then for it to end.
stopWorker :: Worker -> IO ()
stopWorker worker = modifyMVar_ (fate worker) (fmap Just . maybe (WorkerDied "it was stopped" <$ close worker) return)

withWorker :: FilePath -> [String] -> (Worker -> IO a) -> IO a
withWorker command arguments = bracket (startWorker command arguments) stopWorker

-- | The worker evaluates the value to its outermost constructor, and sends it back as it then is.
evaluateOn :: Typeable a => Worker -> a -> IO a
evaluateOn worker value = performOn worker (evaluate value)

-- | What the action raises is raised here. What it prints goes to the worker's standard error.
performOn :: Typeable a => Worker -> IO a -> IO a
performOn worker action = do
  request <- packChecked (typeRep action) (answer action)
  reply <- converse worker (supplyCode worker >> send worker 'A' request >> snd <$> receive worker)
  unpack reply >>= either (\problem -> throwIO (problem :: SomeException)) return

-- | What the worker performs.
answer :: IO a -> IO Bytes
answer action = do
  outcome <- attempt (action `finally` hFlush stdout)
  attempt (pack outcome) >>= either (pack . Left) return >>= evaluate
  where
    attempt :: IO b -> IO (Either SomeException b)
    attempt = try

supplyCode :: Worker -> IO ()
supplyCode worker = moduleHashes >>= send worker 'M' >> serve
  where
    serve = receive worker >>= \(letter, hash) -> when (letter == 'W') (moduleBytes hash >>= send worker 'C' >> serve)

-- | A conversation that breaks off for any reason cannot be taken up again, so the worker is then ended.
converse :: Worker -> IO a -> IO a
converse worker conversation = mask $ \restore -> do
  takeMVar (fate worker) >>= mapM_ (\death -> putMVar (fate worker) (Just death) >> throwIO death)
  try (restore conversation) >>= either breakOff (<$ putMVar (fate worker) Nothing)
  where
    breakOff problem = do
      (death, reported) <- uninterruptibleMask_ (diagnose problem)
      putMVar (fate worker) (Just death)
      throwIO reported
    diagnose problem = case fromException problem :: Maybe IOException of
      Just _ -> (\status -> (ended status, toException (ended status))) <$> close worker
      Nothing -> do
        _ <- terminateProcess (process worker) >> close worker
        return (WorkerDied ("it was ended after: " ++ show problem), problem)
    ended ExitSuccess = WorkerDied "it ended without an answer"
    ended (ExitFailure status)
      | status < 0 = WorkerDied ("it was killed by signal " ++ show (negate status))
      | otherwise = WorkerDied ("it ended with status " ++ show status)

close :: Worker -> IO ExitCode
close worker = mapM_ (handle ignore . hClose) [requests worker, replies worker] >> waitForProcess (process worker)
  where
    ignore :: IOException -> IO ()
    ignore _ = return ()

frame :: Char -> ByteString -> ByteString
frame letter content = Chars.cons letter (Bytes.pack size) <> content
  where size = [fromIntegral (Bytes.length content `shiftR` bits) | bits <- [0, 8, 16, 24]]

send :: Worker -> Char -> ByteString -> IO ()
send worker letter content
  | Bytes.length content `shiftR` 32 > 0 = throwIO (SerialisationError "cannot send the value: it is over 4 GB")
  | otherwise = Bytes.hPut (requests worker) (frame letter content) >> hFlush (requests worker)

receive :: Worker -> IO (Char, ByteString)
receive worker = do
  start <- receiveExactly worker 5
  let size = Bytes.foldr (\byte higher -> fromIntegral byte + higher `shiftL` 8) 0 (Bytes.tail start)
  (,) (Chars.head start) <$> receiveExactly worker size

receiveExactly :: Worker -> Int -> IO ByteString
receiveExactly worker size = do
  bytes <- Bytes.hGet (replies worker) size
  bytes <$ when (Bytes.length bytes < size) (ioError (userError "the worker's output has ended"))
