{-# LANGUAGE CPP #-}

-- | Strict text to and from files and handles.
module Data.Text.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetChunk, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (bracket)
import Data.Text (Text)
import Data.Text.Internal.Handles
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout)

#include "TextFiles.inc"

hGetContents :: Handle -> IO Text
hGetContents file = hGetChunks file >>= \chunks -> return $! mconcat chunks
