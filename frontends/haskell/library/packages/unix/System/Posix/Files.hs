-- | Files as a whole: their modes, status, links, owners and times.
module System.Posix.Files
  ( unionFileModes, intersectFileModes, nullFileMode, ownerReadMode, ownerWriteMode, ownerExecuteMode, ownerModes
  , groupReadMode, groupWriteMode, groupExecuteMode, groupModes, otherReadMode, otherWriteMode, otherExecuteMode
  , otherModes, setUserIDMode, setGroupIDMode, stdFileMode, accessModes, fileTypeModes, blockSpecialMode
  , characterSpecialMode, namedPipeMode, regularFileMode, directoryMode, symbolicLinkMode, socketMode
  , setFileMode, setFdMode, setFileCreationMask, fileAccess, fileExist
  , FileStatus, getFileStatus, getFdStatus, getSymbolicLinkStatus, deviceID, fileID, fileMode, linkCount, fileOwner
  , fileGroup, specialDeviceID, fileSize, accessTime, modificationTime, statusChangeTime
  , isBlockDevice, isCharacterDevice, isNamedPipe, isRegularFile, isDirectory, isSymbolicLink, isSocket
  , createNamedPipe, createLink, removeLink, createSymbolicLink, readSymbolicLink, rename
  , setOwnerAndGroup, setFdOwnerAndGroup, setSymbolicLinkOwnerAndGroup, setFileTimes, touchFile, setFileSize, setFdSize
  ) where

import Control.Monad (void)
import Data.Bits ((.&.), (.|.))
import Hsc.IO.Error (systemPath)
import Hsc.Memory (newBytes, readBytes64)
import System.Directory.Primitive
import System.IO.Error (catchIOError, isDoesNotExistError)
import System.Posix.Primitive
import System.Posix.Time (epochTime)
import System.Posix.Types

foreign import ccall unsafe "hs_posix_status" rawFullStatus :: Bytes -> Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_posix_set_mode" rawSetTargetMode :: Int -> Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_posix_set_owner" rawSetOwner :: Int -> Int -> Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_posix_set_size" rawSetSize :: Int -> Bytes -> Int -> IO Int
foreign import ccall unsafe "hs_posix_set_mask" rawSetMask :: Int -> IO Int
foreign import ccall unsafe "hs_posix_make_pipe" rawMakePipe :: Int -> Bytes -> IO Int
foreign import ccall unsafe "hs_posix_link" rawLink :: Bytes -> Bytes -> IO Int

unionFileModes, intersectFileModes :: FileMode -> FileMode -> FileMode
unionFileModes = (.|.)
intersectFileModes = (.&.)

nullFileMode, ownerReadMode, ownerWriteMode, ownerExecuteMode, ownerModes, groupReadMode, groupWriteMode,
  groupExecuteMode, groupModes, otherReadMode, otherWriteMode, otherExecuteMode, otherModes, setUserIDMode,
  setGroupIDMode, stdFileMode, accessModes
  :: FileMode
nullFileMode = 0
(ownerReadMode, ownerWriteMode, ownerExecuteMode, ownerModes) = (0o400, 0o200, 0o100, 0o700)
(groupReadMode, groupWriteMode, groupExecuteMode, groupModes) = (0o040, 0o020, 0o010, 0o070)
(otherReadMode, otherWriteMode, otherExecuteMode, otherModes) = (0o004, 0o002, 0o001, 0o007)
(setUserIDMode, setGroupIDMode, stdFileMode, accessModes) = (0o4000, 0o2000, 0o666, 0o777)

-- | POSIX leaves these numbers open, but the systems agree on those that it gives for cpio archives.
fileTypeModes, namedPipeMode, characterSpecialMode, directoryMode, blockSpecialMode, regularFileMode, symbolicLinkMode,
  socketMode
  :: FileMode
(fileTypeModes, namedPipeMode, characterSpecialMode, directoryMode) = (0o170000, 0o010000, 0o020000, 0o040000)
(blockSpecialMode, regularFileMode, symbolicLinkMode, socketMode) = (0o060000, 0o100000, 0o120000, 0o140000)

-- | The facts, in the order of the runtime's posix.c.
newtype FileStatus = FileStatus [Int]

statusOf :: String -> Target -> IO FileStatus
statusOf location target = do
  facts <- newBytes (8 * count)
  _ <- onTarget location (rawFullStatus facts) target
  FileStatus <$> mapM (readBytes64 facts . (* 8)) [0 .. count - 1]
  where count = 11

getFileStatus, getSymbolicLinkStatus :: FilePath -> IO FileStatus
getFileStatus = statusOf "getFileStatus" . Path
getSymbolicLinkStatus = statusOf "getSymbolicLinkStatus" . LinkItself

getFdStatus :: Fd -> IO FileStatus
getFdStatus = statusOf "getFdStatus" . Descriptor

fact :: Num a => Int -> FileStatus -> a
fact index (FileStatus facts) = fromIntegral (facts !! index)

deviceID, specialDeviceID :: FileStatus -> DeviceID
deviceID = fact 0
specialDeviceID = fact 1

fileID :: FileStatus -> FileID
fileID = fact 2

fileMode :: FileStatus -> FileMode
fileMode = fact 3

linkCount :: FileStatus -> LinkCount
linkCount = fact 4

fileOwner :: FileStatus -> UserID
fileOwner = fact 5

fileGroup :: FileStatus -> GroupID
fileGroup = fact 6

fileSize :: FileStatus -> FileOffset
fileSize = fact 7

accessTime, modificationTime, statusChangeTime :: FileStatus -> EpochTime
accessTime = fact 8
modificationTime = fact 9
statusChangeTime = fact 10

hasType :: FileMode -> FileStatus -> Bool
hasType mode status = fileMode status .&. fileTypeModes == mode

isBlockDevice, isCharacterDevice, isNamedPipe, isRegularFile, isDirectory, isSymbolicLink, isSocket
  :: FileStatus -> Bool
isBlockDevice = hasType blockSpecialMode
isCharacterDevice = hasType characterSpecialMode
isNamedPipe = hasType namedPipeMode
isRegularFile = hasType regularFileMode
isDirectory = hasType directoryMode
isSymbolicLink = hasType symbolicLinkMode
isSocket = hasType socketMode

fileExist :: FilePath -> IO Bool
fileExist path = (True <$ statusOf "fileExist" (Path path)) `catchIOError` \e ->
  if isDoesNotExistError e then return False else ioError e

-- | Whether the file may be read, written and executed, as far as each is asked.
fileAccess :: FilePath -> Bool -> Bool -> Bool -> IO Bool
fileAccess path r w x = do
  _ <- statusOf "fileAccess" (Path path)
  notElem 0 <$> sequence [onPath "fileAccess" (`rawMayAccess` how) path | (True, how) <- [(r, 4), (w, 2), (x, 1)]]

setFileMode, createNamedPipe :: FilePath -> FileMode -> IO ()
setFileMode path mode = void (onTarget "setFileMode" (rawSetTargetMode (fromIntegral mode)) (Path path))
createNamedPipe path mode = onPath_ "createNamedPipe" (rawMakePipe (fromIntegral mode)) path

setFdMode :: Fd -> FileMode -> IO ()
setFdMode fd mode = void (onTarget "setFdMode" (rawSetTargetMode (fromIntegral mode)) (Descriptor fd))

setFileCreationMask :: FileMode -> IO FileMode
setFileCreationMask = call "setFileCreationMask" . rawSetMask . fromIntegral

between :: String -> (Bytes -> Bytes -> IO Int) -> FilePath -> FilePath -> IO ()
between location raw from to = systemPath location to >>= \second -> onPath_ location (`raw` second) from

createLink, createSymbolicLink, rename :: FilePath -> FilePath -> IO ()
createLink = between "createLink" rawLink
createSymbolicLink = between "createSymbolicLink" rawMakeLink
rename = between "rename" rawRename

removeLink, touchFile :: FilePath -> IO ()
removeLink = onPath_ "removeLink" rawRemoveFile
touchFile path = epochTime >>= \now -> setTimes "touchFile" path now now

readSymbolicLink :: FilePath -> IO FilePath
readSymbolicLink = linkTarget "readSymbolicLink"

setOwner :: String -> Target -> UserID -> GroupID -> IO ()
setOwner location target user group =
  void (onTarget location (rawSetOwner (fromIntegral user) (fromIntegral group)) target)

setOwnerAndGroup, setSymbolicLinkOwnerAndGroup :: FilePath -> UserID -> GroupID -> IO ()
setOwnerAndGroup = setOwner "setOwnerAndGroup" . Path
setSymbolicLinkOwnerAndGroup = setOwner "setSymbolicLinkOwnerAndGroup" . LinkItself

setFdOwnerAndGroup :: Fd -> UserID -> GroupID -> IO ()
setFdOwnerAndGroup = setOwner "setFdOwnerAndGroup" . Descriptor

setTimes :: String -> FilePath -> EpochTime -> EpochTime -> IO ()
setTimes location path accessed modified = sequence_
  [ onPath_ location (\name -> rawSetTime name (fromEnum which) (fromEnum time) 0) path
  | (which, time) <- [(Accessed, accessed), (Modified, modified)] ]

setFileTimes :: FilePath -> EpochTime -> EpochTime -> IO ()
setFileTimes = setTimes "setFileTimes"

setFileSize :: FilePath -> FileOffset -> IO ()
setFileSize path size = void (onTarget "setFileSize" (rawSetSize (fromIntegral size)) (Path path))

setFdSize :: Fd -> FileOffset -> IO ()
setFdSize fd size = void (onTarget "setFdSize" (rawSetSize (fromIntegral size)) (Descriptor fd))
