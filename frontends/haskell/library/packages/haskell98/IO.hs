-- | Input and output, as Haskell 98 has them. Only an `IOError` is caught.
module IO
  ( IO, FilePath, Handle, HandlePosn, IOMode (..), BufferMode (..), SeekMode (..), stdin, stdout, stderr, openFile
  , hClose, hFileSize, hIsEOF, isEOF, hSetBuffering, hGetBuffering, hFlush, hGetPosn, hSetPosn, hSeek, hWaitForInput
  , hReady, hGetChar, hGetLine, hLookAhead, hGetContents, hPutChar, hPutStr, hPutStrLn, hPrint, hIsOpen, hIsClosed
  , hIsReadable, hIsWritable, hIsSeekable, IOError, ioError, userError, isAlreadyExistsError, isDoesNotExistError
  , isAlreadyInUseError, isFullError, isEOFError, isIllegalOperation, isPermissionError, isUserError, ioeGetErrorString
  , ioeGetHandle, ioeGetFileName, catch, try, bracket, bracket_, interact, putChar, putStr, putStrLn, print, getChar
  , getLine, getContents, readFile, writeFile, appendFile, readIO, readLn
  ) where

import Control.Exception (bracket)
import System.IO
import System.IO.Error

catch :: IO a -> (IOError -> IO a) -> IO a
catch = catchIOError

try :: IO a -> IO (Either IOError a)
try = tryIOError

-- | Unlike the one of "Control.Exception", the release is given what was acquired.
bracket_ :: IO a -> (a -> IO b) -> IO c -> IO c
bracket_ acquire release = bracket acquire release . const
