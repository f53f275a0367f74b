-- | Running other programs.
module System.Process
  ( createProcess, shell, proc, CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle, withCreateProcess
  , cleanupProcess, callProcess, callCommand, spawnProcess, spawnCommand, system, rawSystem, runCommand
  , runInteractiveCommand, runInteractiveProcess, readCreateProcess, readProcess, readCreateProcessWithExitCode
  , readProcessWithExitCode, showCommandForUser, waitForProcess, getProcessExitCode, terminateProcess, createPipe
  , createProcess_, runProcess, Pid, getPid, getCurrentPid, createPipeFd, interruptProcessGroupOf
  ) where

import Control.Concurrent
import Control.Exception
import Control.Monad (when)
import Data.Char (isAlphaNum)
import Foreign.C.String
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.Memory (plusPtr)
import System.Exit
import System.IO (hGetContents')
import System.Process.Internal.Child

spawn :: CreateProcess -> IO ProcessHandle
spawn = fmap (\(_, _, _, child) -> child) . createProcess

runProcess
  :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> Maybe Handle -> Maybe Handle -> Maybe Handle
  -> IO ProcessHandle
runProcess program arguments folder variables input output errors =
  spawn (proc program arguments)
    {cwd = folder, env = variables, std_in = using input, std_out = using output, std_err = using errors}
  where using = maybe Inherit UseHandle

spawnProcess :: FilePath -> [String] -> IO ProcessHandle
spawnProcess program = spawn . proc program

spawnCommand, runCommand :: String -> IO ProcessHandle
spawnCommand = spawn . shell
runCommand = spawnCommand

run :: CreateProcess -> IO ExitCode
run request = withCreateProcess request {delegate_ctlc = True} (\_ _ _ -> waitForProcess)

system :: String -> IO ExitCode
system = run . shell

rawSystem :: FilePath -> [String] -> IO ExitCode
rawSystem program = run . proc program

requireSuccess :: String -> CreateProcess -> ExitCode -> IO ()
requireSuccess _ _ ExitSuccess = return ()
requireSuccess caller request (ExitFailure code) =
  ioError (plainIOError OtherError (caller ++ ": " ++ command ++ " (exit " ++ show code ++ ")") "")
  where
    command = case cmdspec request of
      ShellCommand text -> text
      RawCommand program arguments -> unwords (program : map show arguments)

callProcess :: FilePath -> [String] -> IO ()
callProcess program arguments = rawSystem program arguments >>= requireSuccess "callProcess" (proc program arguments)

callCommand :: String -> IO ()
callCommand command = system command >>= requireSuccess "callCommand" (shell command)

interactively :: CreateProcess -> IO (Handle, Handle, Handle, ProcessHandle)
interactively request = do
  (Just input, Just output, Just errors, child) <-
    createProcess request {std_in = CreatePipe, std_out = CreatePipe, std_err = CreatePipe}
  return (input, output, errors, child)

runInteractiveCommand :: String -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveCommand = interactively . shell

runInteractiveProcess
  :: FilePath -> [String] -> Maybe FilePath -> Maybe [(String, String)] -> IO (Handle, Handle, Handle, ProcessHandle)
runInteractiveProcess program arguments folder variables =
  interactively (proc program arguments) {cwd = folder, env = variables}

foreign import ccall unsafe "hs_feed" rawFeed :: Int -> CString -> Int -> IO Int

-- | Writes without ever stopping the threads that empty the child's output.
feed :: Handle -> String -> IO ()
feed file text = withCStringLen text $ \(start, size) -> do
  descriptor <- getAttribute "hPutStr" DescriptorAttribute file
  let go done = when (done < size) $ do
        written <- checkedSystemCall "hPutStr" Nothing (rawFeed descriptor (start `plusPtr` done) (size - done))
        when (written == 0) (threadDelay 200)
        go (done + written)
  ignoringBrokenPipe (go 0)
  hClose file

converse :: CreateProcess -> String -> IO (ExitCode, String, String)
converse request text =
  withCreateProcess request {std_in = CreatePipe, std_out = CreatePipe} $ \input output errors child ->
  collecting output $ \awaitOutput -> collecting errors $ \awaitErrors -> do
    mapM_ (`feed` text) input
    (\said complained code -> (code, said, complained)) <$> awaitOutput <*> awaitErrors <*> waitForProcess child
  where
    collecting :: Maybe Handle -> (IO String -> IO a) -> IO a
    collecting file use = do
      result <- newEmptyMVar
      bracket (forkFinally (maybe (return "") hGetContents' file) (putMVar result)) killThread (\_ ->
        use (takeMVar result >>= either throwIO return))

readCreateProcess :: CreateProcess -> String -> IO String
readCreateProcess request text =
  converse request text >>= \(code, output, _) -> output <$ requireSuccess "readCreateProcess" request code

readProcess :: FilePath -> [String] -> String -> IO String
readProcess program = readCreateProcess . proc program

readCreateProcessWithExitCode :: CreateProcess -> String -> IO (ExitCode, String, String)
readCreateProcessWithExitCode request = converse request {std_err = CreatePipe}

readProcessWithExitCode :: FilePath -> [String] -> String -> IO (ExitCode, String, String)
readProcessWithExitCode program = readCreateProcessWithExitCode . proc program

showCommandForUser :: FilePath -> [String] -> String
showCommandForUser program arguments = unwords (map quoted (program : arguments))
  where
    quoted word
      | not (null word) && all (\c -> isAlphaNum c || c `elem` "-_/@:.") word = word
      | otherwise = '\'' : concatMap (\c -> if c == '\'' then "'\\''" else [c]) word ++ "'"
