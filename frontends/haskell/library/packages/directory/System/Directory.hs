-- | Folders, and files as a whole.
module System.Directory
  ( createDirectory, createDirectoryIfMissing, removeDirectory, removeDirectoryRecursive, removePathForcibly
  , renameDirectory, listDirectory, getDirectoryContents, getCurrentDirectory, setCurrentDirectory, withCurrentDirectory
  , getHomeDirectory, XdgDirectory (..), getXdgDirectory, getAppUserDataDirectory, getUserDocumentsDirectory
  , getTemporaryDirectory, removeFile, renameFile, renamePath, copyFile, copyFileWithMetadata, getFileSize
  , canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, doesPathExist, doesFileExist, doesDirectoryExist
  , findExecutable, findExecutables, findExecutablesInDirectories, findFile, findFiles, findFileWith, findFilesWith
  , exeExtension, createFileLink, createDirectoryLink, removeDirectoryLink, pathIsSymbolicLink, getSymbolicLinkTarget
  , Permissions, emptyPermissions, readable, writable, executable, searchable
  , setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable, getPermissions, setPermissions
  , copyPermissions, getAccessTime, getModificationTime, setAccessTime, setModificationTime
  , XdgDirectoryList (..), getXdgDirectoryList, isSymbolicLink
  ) where

import Control.Exception (bracket, bracketOnError)
import Control.Monad
import Data.Bits
import Data.Maybe (fromMaybe, listToMaybe)
import Data.Time.Clock (UTCTime)
import Data.Time.Clock.POSIX
import Hsc.IO.Binary
import Hsc.IO.Error (IOErrorType (InappropriateType), plainIOError, systemPath)
import Hsc.Memory (newBytes)
import System.Directory.Primitive
import System.Environment
import System.FilePath
import System.IO
import System.IO.Error

createDirectory, removeDirectory, removeDirectoryRecursive, removePathForcibly, setCurrentDirectory, removeFile,
  removeDirectoryLink
  :: FilePath -> IO ()
createDirectory = onPath_ "createDirectory" rawMakeFolder
removeDirectory = onPath_ "removeDirectory" rawRemoveFolder
removeDirectoryRecursive path =
  requireFolder "removeDirectoryRecursive" False path >> removeTree (const (return ())) path
removePathForcibly path = removeTree open path `catchIOError` \e -> unless (isDoesNotExistError e) (ioError e)
  where open folder = void (tryIOError (setMode "removePathForcibly" folder 0o700))
setCurrentDirectory = onPath_ "changeWorkingDirectory" rawEnterFolder
removeFile = onPath_ "removeLink" rawRemoveFile
removeDirectoryLink = removeFile

-- | Does not follow links. Each folder is prepared before it is read.
removeTree :: (FilePath -> IO ()) -> FilePath -> IO ()
removeTree prepare path = do
  kind <- fileKind "removePath" False path
  if kind /= Folder then removeFile path else do
    prepare path
    listDirectory path >>= mapM_ (removeTree prepare . (path </>))
    removeDirectory path

inappropriate :: String -> String -> FilePath -> IO ()
inappropriate location description = ioError . ioeSetFileName (plainIOError InappropriateType location description)

requireFolder :: String -> Bool -> FilePath -> IO ()
requireFolder location follows path =
  fileKind location follows path >>= \kind -> when (kind /= Folder) (inappropriate location "not a directory" path)

createDirectoryIfMissing :: Bool -> FilePath -> IO ()
createDirectoryIfMissing withParents path = unless (null path) $ create `catchIOError` \e ->
  if withParents && isDoesNotExistError e && parent /= path then createDirectoryIfMissing True parent >> create
    else ioError e
  where
    parent = takeDirectory (dropTrailingPathSeparator path)
    create = createDirectory path `catchIOError` \e -> doesDirectoryExist path >>= (`unless` ioError e)

renamePath, renameDirectory, renameFile, copyFile, copyFileWithMetadata, copyPermissions, createFileLink,
  createDirectoryLink
  :: FilePath -> FilePath -> IO ()
renamePath from to =
  systemPath "renamePath:rename" to >>= \target -> onPath_ "renamePath:rename" (`rawRename` target) from
renameDirectory from to = requireFolder "renameDirectory" True from >> renamePath from to
renameFile from to = do
  kind <- tryIOError (fileKind "renameFile" False from)
  when (kind == Right Folder) (inappropriate "renameFile" "is a directory" from)
  modifyIOError (\e -> ioeSetLocation e ("renameFile:" ++ ioeGetLocation e)) (renamePath from to)
copyFile from to = withBinaryFile from ReadMode $ \source ->
  bracketOnError (openBinaryTempFile (takeDirectory to) ".copyFile.tmp") (\(draft, target) ->
    hClose target >> removeFile draft) $ \(draft, target) -> do
    buffer <- newBytes chunk
    let pump = hReadBytes "copyFile" ReadAvailable source buffer 0 chunk >>= \size ->
          when (size > 0) (hWriteBytes "copyFile" target buffer 0 size >> pump)
    pump >> hClose target >> copyPermissions from draft >> renamePath draft to
  where chunk = 32768
copyFileWithMetadata from to = do
  (accessed, modified) <- liftM2 (,) (getAccessTime from) (getModificationTime from)
  copyFile from to >> setAccessTime to accessed >> setModificationTime to modified
copyPermissions from to = fileFact "copyPermissions" True Mode from >>= setMode "copyPermissions" to
createFileLink target path =
  systemPath "createSymbolicLink" target >>= \text -> onPath_ "createSymbolicLink" (rawMakeLink text) path
createDirectoryLink = createFileLink

listDirectory, getDirectoryContents :: FilePath -> IO [FilePath]
listDirectory = fmap (filter (`notElem` [".", ".."])) . getDirectoryContents
getDirectoryContents = namesIn "getDirectoryContents:openDirStream"

getCurrentDirectory, getHomeDirectory, getUserDocumentsDirectory, getTemporaryDirectory :: IO FilePath
getCurrentDirectory = resolved "getCurrentDirectory" "."
getHomeDirectory = getEnv "HOME"
getUserDocumentsDirectory = getHomeDirectory
getTemporaryDirectory = fromMaybe "/tmp" <$> lookupEnv "TMPDIR"

withCurrentDirectory :: FilePath -> IO a -> IO a
withCurrentDirectory path action =
  bracket getCurrentDirectory setCurrentDirectory (\_ -> setCurrentDirectory path >> action)

data XdgDirectory = XdgData | XdgConfig | XdgCache | XdgState
  deriving (Bounded, Enum, Eq, Ord, Read, Show)

getXdgDirectory :: XdgDirectory -> FilePath -> IO FilePath
getXdgDirectory which suffix = do
  chosen <- mfilter isAbsolute <$> lookupEnv ("XDG_" ++ name ++ "_HOME")
  normalise . (</> suffix) <$> maybe ((</> usual) <$> getHomeDirectory) return chosen
  where (name, usual) = [("DATA", ".local/share"), ("CONFIG", ".config"), ("CACHE", ".cache"),
          ("STATE", ".local/state")] !! fromEnum which

data XdgDirectoryList = XdgDataDirs | XdgConfigDirs
  deriving (Bounded, Enum, Eq, Ord, Read, Show)

getXdgDirectoryList :: XdgDirectoryList -> IO [FilePath]
getXdgDirectoryList XdgDataDirs =
  maybe ["/usr/local/share/", "/usr/share/"] splitSearchPath <$> lookupEnv "XDG_DATA_DIRS"
getXdgDirectoryList XdgConfigDirs = maybe ["/etc/xdg"] splitSearchPath <$> lookupEnv "XDG_CONFIG_DIRS"

getAppUserDataDirectory, canonicalizePath, makeAbsolute, makeRelativeToCurrentDirectory, getSymbolicLinkTarget
  :: FilePath -> IO FilePath
getAppUserDataDirectory name = (</> '.' : name) <$> getHomeDirectory
canonicalizePath path = makeAbsolute path >>= resolve . dropTrailingPathSeparator
  where resolve whole = resolved "canonicalizePath" whole `catchIOError` \e ->
          if isDrive whole then ioError e else (</> takeFileName whole) <$> resolve (takeDirectory whole)
makeAbsolute path = matchEnd . normalise <$> if isAbsolute path then return path else (</> path) <$> getCurrentDirectory
  where matchEnd = if hasTrailingPathSeparator path then addTrailingPathSeparator else dropTrailingPathSeparator
makeRelativeToCurrentDirectory path = (`makeRelative` path) <$> getCurrentDirectory
getSymbolicLinkTarget = linkTarget "readSymbolicLink"

getFileSize :: FilePath -> IO Integer
getFileSize = fmap toInteger . fileFact "getFileSize:getFileStatus" True Size

existsAs :: (FileKind -> Bool) -> FilePath -> IO Bool
existsAs wanted = fmap (either (const False) wanted) . tryIOError . fileKind "getFileStatus" True

doesPathExist, doesFileExist, doesDirectoryExist, pathIsSymbolicLink, isSymbolicLink :: FilePath -> IO Bool
isSymbolicLink = pathIsSymbolicLink
doesPathExist = existsAs (const True)
doesFileExist = existsAs (/= Folder)
doesDirectoryExist = existsAs (== Folder)
pathIsSymbolicLink = fmap (== Link) . fileKind "pathIsSymbolicLink:getSymbolicLinkStatus" False

findFilesWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO [FilePath]
findFilesWith wanted folders name = filterM suits (if isAbsolute name then [name] else map (</> name) folders)
  where suits path = doesFileExist path >>= \exists -> if exists then wanted path else return False

findFileWith :: (FilePath -> IO Bool) -> [FilePath] -> String -> IO (Maybe FilePath)
findFileWith wanted folders = fmap listToMaybe . findFilesWith wanted folders

findFile :: [FilePath] -> String -> IO (Maybe FilePath)
findFile = findFileWith (\_ -> return True)

findFiles, findExecutablesInDirectories :: [FilePath] -> String -> IO [FilePath]
findFiles = findFilesWith (\_ -> return True)
findExecutablesInDirectories = findFilesWith (fmap executable . getPermissions)

findExecutables :: String -> IO [FilePath]
findExecutables name = getSearchPath >>= (`findExecutablesInDirectories` name)

findExecutable :: String -> IO (Maybe FilePath)
findExecutable = fmap listToMaybe . findExecutables

exeExtension :: String
exeExtension = ""

data Permissions = Permissions {readable, writable, executable, searchable :: Bool}
  deriving (Eq, Ord, Read, Show)

emptyPermissions :: Permissions
emptyPermissions = Permissions False False False False

setOwnerReadable, setOwnerWritable, setOwnerExecutable, setOwnerSearchable :: Bool -> Permissions -> Permissions
setOwnerReadable allowed permissions = permissions {readable = allowed}
setOwnerWritable allowed permissions = permissions {writable = allowed}
setOwnerExecutable allowed permissions = permissions {executable = allowed}
setOwnerSearchable allowed permissions = permissions {searchable = allowed}

getPermissions :: FilePath -> IO Permissions
getPermissions path = do
  isFolder <- (== Folder) <$> fileKind location True path
  [mayRead, mayWrite, mayRun] <- forM [4, 2, 1] (\how -> (/= 0) <$> onPath location (`rawMayAccess` how) path)
  return (Permissions mayRead mayWrite (mayRun && not isFolder) (mayRun && isFolder))
  where location = "getPermissions:getFileStatus"

setPermissions :: FilePath -> Permissions -> IO ()
setPermissions path (Permissions mayRead mayWrite mayRun maySearch) = do
  mode <- fileFact "setPermissions" True Mode path
  setMode "setPermissions" path (mode .&. complement 0o700 .|. sum [bits
    | (True, bits) <- [(mayRead, 0o400), (mayWrite, 0o200), (mayRun || maySearch, 0o100)]])

setMode :: String -> FilePath -> Int -> IO ()
setMode location path mode = onPath_ location (`rawSetMode` mode) path

getAccessTime, getModificationTime :: FilePath -> IO UTCTime
getAccessTime = getTime "getAccessTime:getFileStatus" Accessed
getModificationTime = getTime "getModificationTime:getFileStatus" Modified

getTime :: String -> FileFact -> FilePath -> IO UTCTime
getTime location fact =
  fmap (\nanoseconds -> posixSecondsToUTCTime (fromIntegral nanoseconds / 1000000000)) . fileFact location True fact

setAccessTime, setModificationTime :: FilePath -> UTCTime -> IO ()
setAccessTime = setTime "setAccessTime" Accessed
setModificationTime = setTime "setModificationTime" Modified

setTime :: String -> FileFact -> FilePath -> UTCTime -> IO ()
setTime location fact path time =
  onPath_ location (\name -> rawSetTime name (fromEnum fact) (fromInteger seconds) (fromInteger nanoseconds)) path
  where (seconds, nanoseconds) = floor (utcTimeToPOSIXSeconds time * 1000000000) `divMod` 1000000000
