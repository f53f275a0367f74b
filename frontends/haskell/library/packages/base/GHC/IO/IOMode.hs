-- | The ways to open a file, under GHC's name.
module GHC.IO.IOMode (IOMode (..)) where

import System.IO
