{-# LANGUAGE NoImplicitPrelude #-}

-- | The Prelude's input and output.
module Hsc.IO
  ( FilePath, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , readFile, writeFile, appendFile, readIO, readLn
  ) where

import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.IO.Input
import Hsc.IO.Output
import Hsc.Pure

putChar :: Char -> IO ()
putChar = hPutChar stdout

putStr, putStrLn :: String -> IO ()
putStr = hPutStr stdout
putStrLn = hPutStrLn stdout
{-# INLINE putStr #-}
{-# INLINE putStrLn #-}

print :: Show a => a -> IO ()
print x = putStrLn (show x)
{-# INLINE print #-}

getChar :: IO Char
getChar = hGetChar stdin

getLine, getContents :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin

interact :: (String -> String) -> IO ()
interact respond = getContents >>= putStr . respond
{-# INLINE interact #-}

readFile :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (`hPutStr` text)
appendFile path text = withFile path AppendMode (`hPutStr` text)

readIO :: Read a => String -> IO a
readIO text = case [x | (x, rest) <- reads text, all isSpace rest] of
  [x] -> return x
  [] -> failIO "Prelude.readIO: no parse"
  _ -> failIO "Prelude.readIO: ambiguous parse"

readLn :: Read a => IO a
readLn = getLine >>= readIO
