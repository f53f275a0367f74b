-- | The program's arguments, under GHC's name.
module GHC.Environment (getFullArgs) where

import System.Environment (getArgs)

getFullArgs :: IO [String]
getFullArgs = getArgs
