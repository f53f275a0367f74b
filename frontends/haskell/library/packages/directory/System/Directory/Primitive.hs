-- | The calls into the runtime's files.c. Each takes the location for its errors.
module System.Directory.Primitive where

import Control.Monad (void)
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Prim (Bytes)
import Hsc.Utf8

data FileKind = OtherFile | Folder | Link
  deriving (Eq, Enum)

data FileFact = Kind | Mode | Size | Accessed | Modified
  deriving (Enum)

foreign import ccall unsafe "hs_file_status" rawStatus :: Bytes -> Int -> Int -> Bytes -> IO Int
foreign import ccall unsafe "hs_set_file_time" rawSetTime :: Bytes -> Int -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_may_access" rawMayAccess :: Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_set_file_mode" rawSetMode :: Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_make_folder" rawMakeFolder :: Bytes -> IO Int
foreign import ccall unsafe "hs_remove_folder" rawRemoveFolder :: Bytes -> IO Int
foreign import ccall unsafe "hs_enter_folder" rawEnterFolder :: Bytes -> IO Int
foreign import ccall unsafe "hs_remove_file" rawRemoveFile :: Bytes -> IO Int
foreign import ccall unsafe "hs_rename" rawRename :: Bytes -> Bytes -> IO Int
foreign import ccall unsafe "hs_make_link" rawMakeLink :: Bytes -> Bytes -> IO Int
foreign import ccall unsafe "hs_read_link" rawReadLink :: Bytes -> Ptr () -> Int -> IO Int
foreign import ccall unsafe "hs_resolve_path" rawResolve :: Bytes -> IO (Ptr ())
foreign import ccall unsafe "hs_open_folder" rawOpenFolder :: Bytes -> IO (Ptr ())
foreign import ccall unsafe "hs_next_name" rawNextName :: Ptr () -> IO (Ptr ())
foreign import ccall unsafe "hs_get_errno" rawErrno :: IO Int
foreign import ccall unsafe "stdlib.h free" rawFree :: Ptr () -> IO ()

onPath :: String -> (Bytes -> IO Int) -> FilePath -> IO Int
onPath location call path = systemPath location path >>= checkedSystemCall location (Just path) . call

onPath_ :: String -> (Bytes -> IO Int) -> FilePath -> IO ()
onPath_ location call = void . onPath location call

pointerFrom :: String -> (Bytes -> IO (Ptr ())) -> FilePath -> IO (Ptr ())
pointerFrom location call path = do
  pointer <- systemPath location path >>= call
  if pointer /= nullPtr then return pointer else rawErrno >>= \number ->
    ioError (systemIOError location number Nothing (Just path))

-- | The flag says whether to follow a link.
fileFact :: String -> Bool -> FileFact -> FilePath -> IO Int
fileFact location follows fact path = do
  answer <- newBytes 8
  onPath_ location (\name -> rawStatus name (fromEnum follows) (fromEnum fact) answer) path
  readBytes64 answer 0

fileKind :: String -> Bool -> FilePath -> IO FileKind
fileKind location follows = fmap toEnum . fileFact location follows Kind

namesIn :: String -> FilePath -> IO [FilePath]
namesIn location path = pointerFrom location rawOpenFolder path >>= gather []
  where
    gather found folder = rawNextName folder >>= \name ->
      if name == nullPtr then return found else peekSystemString name >>= \text -> gather (text : found) folder

resolved :: String -> FilePath -> IO FilePath
resolved location path = pointerFrom location rawResolve path >>= \text -> peekSystemString text <* rawFree text

linkTarget :: String -> FilePath -> IO FilePath
linkTarget location path = do
  buffer <- newPinnedBytes longestPath
  start <- bytesAddress buffer
  size <- onPath location (\name -> rawReadLink name start longestPath) path
  peekUtf8 start size <* touch buffer
  where longestPath = 4096
