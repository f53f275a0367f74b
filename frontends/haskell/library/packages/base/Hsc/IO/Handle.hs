{-# LANGUAGE NoImplicitPrelude #-}

-- | Opening and closing the runtime's handles, and turning its failures into exceptions.
-- The enumerations and codes mirror those of handle.h.
module Hsc.IO.Handle where

import Hsc.Exception.Handling
import Hsc.IO.Error
import Hsc.Ix
import Hsc.Memory
import Hsc.Pure

data IOMode = ReadMode | WriteMode | AppendMode | ReadWriteMode
  deriving (Eq, Ord, Enum, Ix, Show, Read)

data HandleAttribute
  = StateAttribute | BufferingAttribute | EncodingAttribute | InputCrlfAttribute | OutputCrlfAttribute
  | DescriptorAttribute | TerminalAttribute | SeekableAttribute | EchoAttribute | PositionAttribute | SizeAttribute
  deriving (Enum)

-- | The states that follow those of the four 'IOMode's.
semiClosedState, closedState :: Int
semiClosedState = 4
closedState = 5

stdin, stdout, stderr :: Handle
stdin = Handle 0
stdout = Handle 1
stderr = Handle 2

foreign import ccall unsafe "hs_open" rawOpen :: Bytes -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_close" rawClose :: Handle -> IO Int
foreign import ccall unsafe "hs_flush" rawFlush :: Handle -> IO Int
foreign import ccall unsafe "hs_handle_get" rawGet :: Handle -> Int -> IO Int
foreign import ccall unsafe "hs_handle_set" rawSet :: Handle -> Int -> Int -> IO Int

failureToIOError :: String -> Maybe Handle -> FilePath -> Int -> IOError
failureToIOError location file path code = case code of
  -1001 -> described IllegalOperation "handle is closed"
  -1002 -> described IllegalOperation "handle is semi-closed"
  -1003 -> described IllegalOperation "handle is not open for reading"
  -1004 -> described IllegalOperation "handle is not open for writing"
  -1005 -> described IllegalOperation "handle is not seekable"
  -1006 -> described IllegalOperation "delayed read on closed handle"
  -1007 -> described InvalidArgument "invalid byte sequence"
  -1008 -> described InvalidArgument "invalid character"
  -1009 -> described ResourceBusy "file is locked"
  -1010 -> described InappropriateType "is a directory"
  -1011 -> described InappropriateType "not a regular file"
  _ -> systemIOError location (negate code) file (Just path)
  where described kind description = IOError file kind location description Nothing (Just path)
{-# NOINLINE failureToIOError #-}

throwFailure :: String -> Handle -> Int -> IO a
throwFailure location file code = ioError (failureToIOError location (Just file) (handleName file) code)
{-# NOINLINE throwFailure #-}

throwEndOfFile :: String -> Handle -> IO a
throwEndOfFile location file = ioError (IOError (Just file) EOF location "" Nothing (Just (handleName file)))
{-# NOINLINE throwEndOfFile #-}

closedFailure, awaitInputFailure, awaitRoomFailure, backlogFailure :: Int
closedFailure = -1001
awaitInputFailure = -1012
awaitRoomFailure = -1013
backlogFailure = -1014

data Readiness = ForInput | ForRoom

-- | Waits for a handle for at most some milliseconds, or without limit if they are negative. Until the scheduler
-- replaces this, the runtime does its own waiting, and stops only for an alert.
handleWaiter :: Cell (Readiness -> Handle -> Int -> IO ())
handleWaiter = runIO (newCell (\_ _ _ -> takeAlert MaskedInterruptible raiseAsynchronously))
{-# NOINLINE handleWaiter #-}

awaitHandle :: Readiness -> Handle -> Int -> IO ()
awaitHandle readiness file limit = readCell handleWaiter >>= \wait -> wait readiness file limit

awaitOrThrow :: String -> Handle -> Int -> IO ()
awaitOrThrow location file code
  | code == awaitInputFailure = awaitHandle ForInput file (-1)
  | code == awaitRoomFailure = awaitHandle ForRoom file (-1)
  | otherwise = throwFailure location file code
{-# NOINLINE awaitOrThrow #-}

-- | Calls the runtime on a handle, as often as it says to wait first, and raises any failure at the location.
checked :: String -> (Handle -> IO Int) -> Handle -> IO Int
checked location call file = attempt
  where
    attempt = call file >>= \result ->
      if result >= 0 then return result else awaitOrThrow location file result >> attempt

-- | The same for a write, which may have been taken whole and yet not be over.
checkedWrite :: String -> IO Int -> Handle -> IO ()
checkedWrite location call file = attempt
  where
    attempt = call >>= \result ->
      when (result < 0) (isWriteOver location file result >>= \over -> unless over attempt)

isWriteOver :: String -> Handle -> Int -> IO Bool
isWriteOver location file code
  | code == backlogFailure = True <$ checked location rawFlush file
  | otherwise = False <$ awaitOrThrow location file code
{-# NOINLINE isWriteOver #-}

getAttribute :: String -> HandleAttribute -> Handle -> IO Int
getAttribute location attribute = checked location (\file -> rawGet file (fromEnum attribute))

setAttribute :: String -> HandleAttribute -> Handle -> Int -> IO ()
setAttribute location attribute file value = void (checked location (\_ -> rawSet file (fromEnum attribute) value) file)

-- | An exclusive file must not exist yet.
openHandle :: String -> Bool -> FilePath -> IOMode -> IO Handle
openHandle location exclusive path mode = do
  name <- systemPath location path
  result <- rawOpen name (fromEnum mode) (fromEnum exclusive)
  if result >= 0 then return (Handle result) else ioError (failureToIOError location Nothing path result)
{-# NOINLINE openHandle #-}

openFile :: FilePath -> IOMode -> IO Handle
openFile = openHandle "openFile" False

withFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withFile path mode = bracket (openFile path mode) hClose

hClose, hFlush :: Handle -> IO ()
hClose = void . checked "hClose" rawClose
hFlush = void . checked "hFlush" rawFlush
