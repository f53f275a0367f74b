-- | The part of POSIX that everyday programs use.
module System.Posix (module Posix) where

import System.Posix.Directory as Posix
import System.Posix.Env as Posix
import System.Posix.Files as Posix
import System.Posix.IO as Posix
import System.Posix.Process as Posix
import System.Posix.Time as Posix
import System.Posix.Types as Posix
import System.Posix.Unistd as Posix
import System.Posix.User as Posix
