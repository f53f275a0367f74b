-- The unix package, and Haskell 98's Directory, in a folder of the test's own.
import Control.Exception (finally)
import Data.List (sort)
import qualified Directory
import System.Directory (getTemporaryDirectory, removeDirectoryRecursive)
import System.IO (SeekMode (..))
import System.IO.Error (isAlreadyExistsError, isEOFError, tryIOError)
import System.Posix

names :: DirStream -> IO [FilePath]
names stream = readDirStream stream >>= \name -> if null name then return [] else (name :) <$> names stream

main :: IO ()
main = do
  folder <- (\temporary own -> temporary ++ "/hsc-posix-" ++ show own) <$> getTemporaryDirectory <*> getProcessID
  createDirectory folder ownerModes
  (changeWorkingDirectory folder >> inFolder) `finally` removeDirectoryRecursive folder

inFolder :: IO ()
inFolder = do
  _ <- setFileCreationMask 0o027
  file <- createFile "a" stdFileMode
  fdWrite file "twelve bytes" >>= print
  setFdSize file 6
  closeFd file
  createLink "a" "b" >> rename "b" "c" >> createSymbolicLink "a" "d" >> createNamedPipe "e" ownerReadMode
  setFileTimes "a" 100 200
  status <- getFileStatus "d"
  user <- getEffectiveUserID
  print (fileSize status, linkCount status, fileMode status `intersectFileModes` accessModes, fileOwner status == user)
  print (accessTime status, modificationTime status, isRegularFile status, isDirectory status)
  mapM getSymbolicLinkStatus ["d", "e"] >>= print . map (\it -> (isSymbolicLink it, isNamedPipe it))
  readSymbolicLink "d" >>= putStrLn
  removeLink "e"
  mapM fileExist ["a", "e"] >>= print
  openDirStream "." >>= names >>= print . sort
  tryIOError (openFd "a" WriteOnly defaultFileFlags {exclusive = True, creat = Just 0})
    >>= print . either isAlreadyExistsError (const False)
  again <- openFd "c" ReadOnly defaultFileFlags
  fdSeek again SeekFromEnd (-3) >> dup again >>= (`fdRead` 10) >>= print
  tryIOError (fdRead again 1) >>= print . either isEOFError (const False)
  (out, into) <- createPipe
  fdWrite into "piped" >> fdRead out 5 >>= print
  setEnv "HSC_POSIX" "first" False >> setEnv "HSC_POSIX" "second" False >> getEnvDefault "HSC_POSIX" "" >>= putStrLn
  Directory.setPermissions "a" (Directory.Permissions True False True False)
  fileAccess "a" True False True >>= print
  Directory.getPermissions "a" >>= print . Directory.executable
  usleep 1 >> epochTime >>= print . (> 1000000000)
