-- | Taking file paths apart and putting them together, by this system's rules.
module System.FilePath (module System.FilePath.Posix) where

import System.FilePath.Posix
