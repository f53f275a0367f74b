-- | Running a command and waiting for it.
module System.Cmd (system, rawSystem) where

import System.Process
