-- | The operations on handles, under GHC's name for their module.
module GHC.IO.Handle (module System.IO) where

import System.IO hiding (IO, FilePath, stderr, stdin, stdout)
