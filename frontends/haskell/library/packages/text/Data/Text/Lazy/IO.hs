{-# LANGUAGE CPP #-}

-- | Lazy text to and from files and handles.
module Data.Text.Lazy.IO
  ( readFile, writeFile, appendFile, hGetContents, hGetLine, hPutStr, hPutStrLn
  , interact, getContents, getLine, putStr, putStrLn
  ) where

import Control.Exception (bracket)
import qualified Data.Text.Internal.Handles as S
import Data.Text.Lazy (Text, fromChunks, fromStrict, snoc, toChunks)
import Prelude hiding (appendFile, getContents, getLine, interact, putStr, putStrLn, readFile, writeFile)
import System.IO (Handle, IOMode (..), hClose, openFile, stdin, stdout)

#include "TextFiles.inc"

hGetContents, hGetLine :: Handle -> IO Text
hGetContents = fmap fromChunks . S.hGetChunks
hGetLine = fmap fromStrict . S.hGetLine

hPutStr, hPutStrLn :: Handle -> Text -> IO ()
hPutStr file = mapM_ (S.hPutStr file) . toChunks
hPutStrLn file text = hPutStr file (snoc text '\n')
