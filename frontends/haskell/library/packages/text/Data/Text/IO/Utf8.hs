{-# LANGUAGE CPP #-}

-- | Strict text to and from UTF-8, whatever a handle's encoding.
module Data.Text.IO.Utf8
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (bracket)
import Control.Monad ((<$!>))
import qualified Data.ByteString.Char8 as Bytes
import Data.Text (Text)
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout)

#include "TextFiles.inc"

hGetContents, hGetLine :: Handle -> IO Text
hGetContents file = decodeUtf8 <$!> Bytes.hGetContents file
hGetLine file = decodeUtf8 <$!> Bytes.hGetLine file

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr file = Bytes.hPutStr file . encodeUtf8
hPutStrLn file = Bytes.hPutStrLn file . encodeUtf8
