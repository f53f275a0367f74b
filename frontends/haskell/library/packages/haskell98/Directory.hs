-- | Folders and files, as Haskell 98 has them.
module Directory
  ( Permissions (..), createDirectory, removeDirectory, removeFile, renameDirectory, renameFile, getDirectoryContents
  , getCurrentDirectory, setCurrentDirectory, doesFileExist, doesDirectoryExist, getPermissions, setPermissions
  , getModificationTime
  ) where

import Data.Time.Clock.POSIX (utcTimeToPOSIXSeconds)
import System.Directory hiding
  (Permissions, executable, getModificationTime, getPermissions, readable, searchable, setPermissions, writable)
import qualified System.Directory as Modern
import System.Time (ClockTime (..))

data Permissions = Permissions {readable, writable, executable, searchable :: Bool}
  deriving (Eq, Ord, Read, Show)

getPermissions :: FilePath -> IO Permissions
getPermissions = fmap (Permissions <$> Modern.readable <*> Modern.writable <*> Modern.executable <*> Modern.searchable)
  . Modern.getPermissions

setPermissions :: FilePath -> Permissions -> IO ()
setPermissions path (Permissions r w e s) = Modern.setPermissions path $
  setOwnerReadable r (setOwnerWritable w (setOwnerExecutable e (setOwnerSearchable s emptyPermissions)))

getModificationTime :: FilePath -> IO ClockTime
getModificationTime = fmap (\time -> TOD (floor (utcTimeToPOSIXSeconds time)) 0) . Modern.getModificationTime
