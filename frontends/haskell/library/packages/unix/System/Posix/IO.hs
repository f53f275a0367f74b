-- | Input and output on file descriptors. Each character stands for one byte.
module System.Posix.IO
  ( stdInput, stdOutput, stdError, OpenMode (..), OpenFileFlags (..), defaultFileFlags, openFd, createFile, closeFd
  , fdRead, fdWrite, fdSeek, createPipe, dup, dupTo
  ) where

import Control.Monad (when)
import Data.Maybe (isJust)
import Foreign.C.String (peekCAStringLen, withCAStringLen)
import Foreign.Marshal.Alloc (allocaBytes)
import Foreign.Ptr (Ptr)
import Hsc.Memory (newBytes, readBytes64)
import System.Directory.Primitive (onPath)
import System.IO (SeekMode)
import System.IO.Error (eofErrorType, ioeSetErrorString, mkIOError)
import System.Posix.Primitive
import System.Posix.Types

foreign import ccall unsafe "hs_posix_open" rawOpen :: Int -> Int -> Int -> Bytes -> IO Int
foreign import ccall unsafe "hs_posix_close" rawClose :: Int -> IO Int
foreign import ccall unsafe "hs_posix_read" rawRead :: Int -> Ptr a -> Int -> IO Int
foreign import ccall unsafe "hs_posix_write" rawWrite :: Int -> Ptr a -> Int -> IO Int
foreign import ccall unsafe "hs_posix_seek" rawSeek :: Int -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_posix_pipe" rawPipe :: Bytes -> IO Int
foreign import ccall unsafe "hs_posix_duplicate" rawDuplicate :: Int -> Int -> IO Int

stdInput, stdOutput, stdError :: Fd
stdInput = 0
stdOutput = 1
stdError = 2

data OpenMode = ReadOnly | WriteOnly | ReadWrite
  deriving (Eq, Ord, Enum, Read, Show)

data OpenFileFlags = OpenFileFlags
  { append, exclusive, noctty, nonBlock, trunc, nofollow :: Bool
  , creat :: Maybe FileMode
  , cloexec, directory, sync :: Bool
  }
  deriving (Eq, Ord, Read, Show)

defaultFileFlags :: OpenFileFlags
defaultFileFlags = OpenFileFlags False False False False False False Nothing False False False

openFd :: FilePath -> OpenMode -> OpenFileFlags -> IO Fd
openFd path mode flags =
  fromIntegral <$> onPath "openFdAt" (rawOpen (fromEnum mode) bits (maybe 0 fromIntegral (creat flags))) path
  where
    -- From the lowest bit, in the order of the runtime's posix.c.
    bits = foldr (\isSet higher -> fromEnum (isSet flags) + 2 * higher) 0
      [append, exclusive, noctty, nonBlock, trunc, nofollow, isJust . creat, cloexec, directory, sync]

createFile :: FilePath -> FileMode -> IO Fd
createFile path mode = openFd path WriteOnly defaultFileFlags {trunc = True, creat = Just mode}

closeFd :: Fd -> IO ()
closeFd = call_ "closeFd" . rawClose . fromIntegral

fdRead :: Fd -> ByteCount -> IO (String, ByteCount)
fdRead fd wanted = allocaBytes (fromIntegral wanted) $ \buffer -> do
  size <- call "fdRead" (rawRead (fromIntegral fd) buffer (fromIntegral wanted))
  when (size == 0 && wanted > 0) $ ioError (mkIOError eofErrorType "fdRead" Nothing Nothing `ioeSetErrorString` "EOF")
  (, size) <$> peekCAStringLen (buffer, fromIntegral size)

fdWrite :: Fd -> String -> IO ByteCount
fdWrite fd text = withCAStringLen text (call "fdWrite" . uncurry (rawWrite (fromIntegral fd)))

fdSeek :: Fd -> SeekMode -> FileOffset -> IO FileOffset
fdSeek fd mode = call "fdSeek" . rawSeek (fromIntegral fd) (fromEnum mode) . fromIntegral

-- | The end for reading, and the one for writing.
createPipe :: IO (Fd, Fd)
createPipe = do
  ends <- newBytes 16
  call_ "createPipe" (rawPipe ends)
  let end = fmap fromIntegral . readBytes64 ends
  (,) <$> end 0 <*> end 8

dup :: Fd -> IO Fd
dup fd = call "dup" (rawDuplicate (fromIntegral fd) (-1))

dupTo :: Fd -> Fd -> IO Fd
dupTo fd = call "dupTo" . rawDuplicate (fromIntegral fd) . fromIntegral
