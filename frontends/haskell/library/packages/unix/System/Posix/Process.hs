-- | This process. "System.Process" starts others.
module System.Posix.Process (getProcessID, getParentProcessID, getProcessGroupID, exitImmediately) where

import System.Exit (ExitCode (..))
import System.Posix.Primitive
import System.Posix.Types

foreign import ccall unsafe "hs_posix_exit" rawExit :: Int -> IO ()

getProcessID, getParentProcessID, getProcessGroupID :: IO ProcessID
getProcessID = identity Process
getParentProcessID = identity ParentProcess
getProcessGroupID = identity ProcessGroup

-- | No handle is flushed, and no handler runs.
exitImmediately :: ExitCode -> IO a
exitImmediately code = rawExit (case code of { ExitSuccess -> 0; ExitFailure status -> status }) >> exitImmediately code
