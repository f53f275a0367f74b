-- | Folders, and streams of the names in them.
module System.Posix.Directory
  ( createDirectory, removeDirectory, DirStream, openDirStream, readDirStream, rewindDirStream, closeDirStream
  , DirStreamOffset, tellDirStream, seekDirStream, getWorkingDirectory, changeWorkingDirectory, changeWorkingDirectoryFd
  ) where

import Data.IORef
import System.Directory.Primitive
import System.Posix.Primitive
import System.Posix.Types

foreign import ccall unsafe "hs_posix_make_folder" rawMakeFolderWith :: Int -> Bytes -> IO Int
foreign import ccall unsafe "hs_posix_enter" rawEnter :: Int -> IO Int

-- | The folder's whole path, and the names yet to be read. POSIX lets a stream miss what changes after it is opened.
data DirStream = DirStream FilePath (IORef [FilePath])

newtype DirStreamOffset = DirStreamOffset [FilePath]

createDirectory :: FilePath -> FileMode -> IO ()
createDirectory path mode = onPath_ "createDirectory" (rawMakeFolderWith (fromIntegral mode)) path

removeDirectory, changeWorkingDirectory :: FilePath -> IO ()
removeDirectory = onPath_ "removeDirectory" rawRemoveFolder
changeWorkingDirectory = onPath_ "changeWorkingDirectory" rawEnterFolder

changeWorkingDirectoryFd :: Fd -> IO ()
changeWorkingDirectoryFd = call_ "changeWorkingDirectoryFd" . rawEnter . fromIntegral

getWorkingDirectory :: IO FilePath
getWorkingDirectory = resolved "getWorkingDirectory" "."

openDirStream :: FilePath -> IO DirStream
openDirStream path = DirStream <$> resolved "openDirStream" path <*> (namesIn "openDirStream" path >>= newIORef)

-- | The name is empty at the end.
readDirStream :: DirStream -> IO FilePath
readDirStream (DirStream _ rest) = atomicModifyIORef rest $ \names -> (drop 1 names, concat (take 1 names))

rewindDirStream, closeDirStream :: DirStream -> IO ()
rewindDirStream (DirStream path rest) = namesIn "rewindDirStream" path >>= writeIORef rest
closeDirStream (DirStream _ rest) = writeIORef rest []

tellDirStream :: DirStream -> IO DirStreamOffset
tellDirStream (DirStream _ rest) = DirStreamOffset <$> readIORef rest

seekDirStream :: DirStream -> DirStreamOffset -> IO ()
seekDirStream (DirStream _ rest) (DirStreamOffset names) = writeIORef rest names
