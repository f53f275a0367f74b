-- | Starting a child process, waiting for it and ending it.
module System.Process.Internal.Child
  ( CreateProcess (..), CmdSpec (..), StdStream (..), ProcessHandle, Pid, shell, proc, createPipe, createPipeFd
  , createProcess, createProcess_, withCreateProcess, cleanupProcess, ignoringBrokenPipe, getProcessExitCode
  , waitForProcess, terminateProcess, interruptProcessGroupOf, getPid, getCurrentPid
  ) where

import Control.Concurrent (threadDelay)
import Control.Exception
import Control.Monad
import Data.IORef
import Data.Maybe (catMaybes, isJust)
import Data.String (IsString (..))
import Foreign.C.String
import Foreign.C.Types (CInt)
import Foreign.Marshal.Array (withArray0)
import Foreign.Marshal.Utils (maybeWith, withMany)
import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.Memory
import Hsc.Prim (Bytes)
import Hsc.Thread.Scheduler (hasThreads)
import Hsc.Utf8 (systemString)
import System.Exit
import System.Posix.Types (CPid (..), GroupID, UserID)

data CmdSpec = ShellCommand String | RawCommand FilePath [String]
  deriving (Eq, Show)

instance IsString CmdSpec where
  fromString = ShellCommand

data StdStream = Inherit | UseHandle Handle | CreatePipe | NoStream
  deriving (Eq, Show)

data CreateProcess = CreateProcess
  { cmdspec :: CmdSpec
  , cwd :: Maybe FilePath
  , env :: Maybe [(String, String)]
  , std_in, std_out, std_err :: StdStream
  , close_fds, create_group, delegate_ctlc :: Bool
  , detach_console, create_new_console :: Bool -- ^ Only for Windows.
  , new_session :: Bool
  , child_group :: Maybe GroupID
  , child_user :: Maybe UserID
  , use_process_jobs :: Bool -- ^ Only for Windows.
  }
  deriving (Eq, Show)

-- | The child's number, whether Ctrl-C is left to it, and its status once that is known.
data ProcessHandle = ProcessHandle Int Bool (IORef (Maybe ExitCode))

type Created = (Maybe Handle, Maybe Handle, Maybe Handle, ProcessHandle)

foreign import ccall unsafe "hs_make_pipe" rawMakePipe :: Bytes -> IO Int
foreign import ccall unsafe "hs_adopt" rawAdopt :: Int -> Int -> Bytes -> IO Int
foreign import ccall unsafe "hs_start_process" rawStart :: Ptr CString -> Ptr CString -> CString -> Bytes -> IO Int
foreign import ccall unsafe "hs_await_process" rawAwait :: Int -> Int -> IO Int
foreign import ccall unsafe "hs_terminate_process" rawTerminate :: Int -> IO Int
foreign import ccall unsafe "hs_interrupt_group" rawInterruptGroup :: Int -> IO Int
foreign import ccall unsafe "hs_delegate_interrupts" delegateInterrupts :: Int -> IO ()

shell :: String -> CreateProcess
shell command = CreateProcess
  { cmdspec = ShellCommand command, cwd = Nothing, env = Nothing, std_in = Inherit, std_out = Inherit, std_err = Inherit
  , close_fds = False, create_group = False, delegate_ctlc = False, detach_console = False, create_new_console = False
  , new_session = False, child_group = Nothing, child_user = Nothing, use_process_jobs = False
  }

proc :: FilePath -> [String] -> CreateProcess
proc program arguments = (shell "") {cmdspec = RawCommand program arguments}

-- | The reading end and the writing end.
createPipe :: IO (Handle, Handle)
createPipe = createPipeFd >>= \(from, to) -> liftM2 (,) (adopt ReadMode from) (adopt WriteMode to)
  where
    adopt mode descriptor = do
      name <- systemString ("fd:" ++ show descriptor)
      Handle <$> checkedSystemCall "createPipe" Nothing (rawAdopt (fromIntegral descriptor) (fromEnum mode) name)

createPipeFd :: IO (CInt, CInt)
createPipeFd = do
  ends <- newBytes 8
  _ <- checkedSystemCall "createPipe" Nothing (rawMakePipe ends)
  liftM2 (,) (fromIntegral <$> readBytes32 ends 0) (fromIntegral <$> readBytes32 ends 4)

-- | The handle that the child gets for a standard one, and the parent's end if it is a pipe.
connect :: Handle -> StdStream -> IO (Maybe Handle, Maybe Handle)
connect standard stream = case stream of
  Inherit -> return (Just standard, Nothing)
  UseHandle file -> (Just file, Nothing) <$ rawFlush file
  NoStream -> return (Nothing, Nothing)
  CreatePipe -> (\(from, to) -> if standard == stdin then (Just from, Just to) else (Just to, Just from)) <$> createPipe

createProcess :: CreateProcess -> IO Created
createProcess request =
  createProcess_ "createProcess" request `finally` closeAll [Just file | UseHandle file <- streams request]

streams :: CreateProcess -> [StdStream]
streams request = [std_in request, std_out request, std_err request]

closeAll :: [Maybe Handle] -> IO ()
closeAll = mapM_ hClose . filter (`notElem` [stdin, stdout, stderr]) . catMaybes

-- | Leaves open the handles that it is given. Errors name the caller.
createProcess_ :: String -> CreateProcess -> IO Created
createProcess_ caller request = mask_ $ do
  links <- zipWithM connect [stdin, stdout, stderr] (streams request)
  child <- (start (map fst links) `onException` closeAll (map snd links))
    `finally` closeAll [childEnd | (childEnd, Just _) <- links]
  [input, output, errors] <- return (map snd links)
  when (delegate_ctlc request) (delegateInterrupts 1)
  (input,output,errors,) . ProcessHandle child (delegate_ctlc request) <$> newIORef Nothing
  where
    (program, arguments) = case cmdspec request of
      ShellCommand command -> ("/bin/sh", ["-c", command])
      RawCommand path rest -> (path, rest)
    withStrings strings use = withMany withCString strings (\pointers -> withArray0 nullPtr pointers use)
    start files = do
      mapM_ (systemPath caller) (program : arguments)
      descriptors <- mapM (maybe (return (-1)) (getAttribute caller DescriptorAttribute)) files
      settings <- packedSettings request descriptors
      withStrings (program : arguments) $ \command ->
        maybeWith withStrings (map (\(name, value) -> name ++ '=' : value) <$> env request) $ \variables ->
          maybeWith withCString (cwd request) $ \folder ->
            checkedSystemCall (caller ++ ": posix_spawnp") (Just program)
              (rawStart command variables folder settings)

-- | As ProcessSettings in processes.c.
packedSettings :: CreateProcess -> [Int] -> IO Bytes
packedSettings request descriptors = do
  settings <- newBytes (8 * length fields)
  settings <$ zipWithM_ (writeBytes64 settings) [0, 8 ..] fields
  where
    fields = descriptors ++ map (\wanted -> fromEnum (wanted request)) [close_fds, create_group, new_session]
      ++ [maybe (-1) fromEnum (child_group request), maybe (-1) fromEnum (child_user request)]

withCreateProcess :: CreateProcess -> (Maybe Handle -> Maybe Handle -> Maybe Handle -> ProcessHandle -> IO a) -> IO a
withCreateProcess request use =
  bracket (createProcess request) cleanupProcess (\(input, output, errors, child) -> use input output errors child)

cleanupProcess :: Created -> IO ()
cleanupProcess (input, output, errors, child@(ProcessHandle _ delegates _)) = do
  terminateProcess child
  mapM_ (ignoringBrokenPipe . hClose) (catMaybes [input, output, errors])
  void (status delegates child)

ignoringBrokenPipe :: IO () -> IO ()
ignoringBrokenPipe = handleJust (guard . (== ResourceVanished) . ioe_type) return

status :: Bool -> ProcessHandle -> IO (Maybe ExitCode)
status blocks (ProcessHandle child delegates known) = mask_ $ readIORef known >>= maybe ask (return . Just)
  where
    ask = do
      code <- decode <$> checkedSystemCall "waitForProcess" Nothing (rawAwait child (fromEnum blocks))
      writeIORef known code
      when (delegates && isJust code) $ do
        delegateInterrupts (-1)
        when (code == Just (ExitFailure (-2))) (throwIO UserInterrupt)
      return code
    decode 0 = Nothing
    decode 256 = Just ExitSuccess
    decode code = Just (ExitFailure (code - 256))

getProcessExitCode :: ProcessHandle -> IO (Maybe ExitCode)
getProcessExitCode = status False

-- | While there are other threads, asks at growing intervals instead of stopping them all.
waitForProcess :: ProcessHandle -> IO ExitCode
waitForProcess child = go 100
  where go pause = hasThreads >>= \shared ->
          status (not shared) child >>= maybe (threadDelay pause >> go (min 20000 (2 * pause))) return

terminateProcess, interruptProcessGroupOf :: ProcessHandle -> IO ()
terminateProcess = whileRunning "terminateProcess" rawTerminate
interruptProcessGroupOf = whileRunning "interruptProcessGroupOf" rawInterruptGroup

whileRunning :: String -> (Int -> IO Int) -> ProcessHandle -> IO ()
whileRunning caller signal process@(ProcessHandle child _ _) =
  getProcessExitCode process >>= \code -> when (null code) (void (checkedSystemCall caller Nothing (signal child)))

type Pid = CPid

foreign import ccall unsafe "getpid" getCurrentPid :: IO Pid

-- | There is none once the child has been waited for.
getPid :: ProcessHandle -> IO (Maybe Pid)
getPid (ProcessHandle child _ known) = (\code -> fromIntegral child <$ guard (null code)) <$> readIORef known
