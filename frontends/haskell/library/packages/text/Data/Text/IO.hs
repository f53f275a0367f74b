{-# LANGUAGE CPP #-}

-- | Strict text to and from files and handles.
module Data.Text.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (bracket)
import Data.Text (Text, pack, unpack)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout)
import qualified System.IO as IO

#include "TextFiles.inc"

hGetContents :: Handle -> IO Text
hGetContents file = IO.hGetContents file >>= \text -> return $! pack text
