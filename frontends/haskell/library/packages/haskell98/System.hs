-- | The program's surroundings, as Haskell 98 has them.
module System (ExitCode (..), getArgs, getProgName, getEnv, system, exitWith, exitFailure) where

import System.Environment
import System.Exit
import System.Process (system)
