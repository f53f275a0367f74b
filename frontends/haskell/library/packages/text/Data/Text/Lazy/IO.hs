{-# LANGUAGE CPP #-}

-- | Lazy text to and from files and handles.
module Data.Text.Lazy.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (bracket)
import qualified Data.Text as S
import Data.Text.Lazy (Text, fromChunks, pack, unpack)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout)
import qualified System.IO as IO

#include "TextFiles.inc"

-- | A chunk ends with its line at the latest, so that a program can answer each line as it comes.
hGetContents :: Handle -> IO Text
hGetContents file = fromChunks . chunks <$> IO.hGetContents file
  where
    chunks [] = []
    chunks text =
      let count = 1 + length (takeWhile (/= '\n') (take 4095 text)) in S.pack (take count text) : chunks (drop count text)
