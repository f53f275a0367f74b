{-# LANGUAGE CPP #-}

-- | Strict, packed sequences of bytes.
module Data.ByteString
  ( ByteString, StrictByteString
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "ByteNames.inc"
#include "HandleNames.inc"
  , unfoldrN, breakSubstring, sort, getLine, hGetLine, hGetSome
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

#define STRING ByteString
#define ELEMENT Word8
#define COUNT Int
#define MODULE "Data.ByteString"
#define EMPTY "ByteString"
#define OPEN openBinaryFile

#include "Imports.inc"
import Control.Exception (bracket, finally)
import Data.ByteString.Internal
import Data.ByteString.Internal.Handles
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.Word (Word8)
import Hsc.Memory
import Hsc.Prim (runIO)
import Prelude (maxBound)
import System.IO (Handle, IOMode (..), hClose, openBinaryFile, stdin, stdout)

codec :: Codec Word8
codec = word8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "UnfoldrN.inc"
#include "Files.inc"

-- | Counts each byte.
sort :: ByteString -> ByteString
sort string = pack [fromIntegral byte | byte <- [0 .. 255], _ <- [1 .. bytesIndex64 counts (8 * byte)]]
  where
    Slice counts _ _ = filled (8 * 256) (\table -> mapM_ (tally table . (* 8) . fromIntegral) (unpack string))
    tally table at = readBytes64 table at >>= writeBytes64 table at . (+ 1)

hGetContents :: Handle -> IO ByteString
hGetContents file = hGet file maxBound `finally` hClose file

hPutStr :: Handle -> ByteString -> IO ()
hPutStr = hPut

getLine :: IO ByteString
getLine = hGetLine stdin
