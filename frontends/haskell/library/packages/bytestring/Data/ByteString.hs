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
  , fromStrict, toStrict, isValidUtf8, fromFilePath, toFilePath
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
import Data.ByteString.Internal.Utf8 (validPrefix)
import Data.ByteString.Lazy.Internal (fromStrict, toStrict)
import Data.Word (Word8)
import Hsc.Memory
import Hsc.Prim (runIO)
import Hsc.Utf8 (encodeUtf8, peekUtf8)
import Prelude (maxBound)
import System.IO (Handle, IOMode (..), hClose, openBinaryFile, stdin, stdout)

codec :: Codec Word8
codec = word8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "StrictBytes.inc"
#include "Files.inc"

-- | Counts each byte.
sort :: ByteString -> ByteString
sort (ByteString s) =
  ByteString (mconcat [repeatSlice (bytesIndex64 counts (8 * byte)) (only byte) | byte <- [0 .. 255]])
  where
    Slice counts _ _ = filled (8 * 256) (\table -> mapM_ (tally table . (* 8) . byteAt s) [0 .. size s - 1])
    tally table at = readBytes64 table at >>= writeBytes64 table at . (+ 1)
    only byte = filled 1 (\bytes -> writeBytes8 bytes 0 byte)

isValidUtf8 :: ByteString -> Bool
isValidUtf8 (ByteString s) = validPrefix s == size s

fromFilePath :: FilePath -> IO ByteString
fromFilePath path = return $! pack (List.map fromIntegral (encodeUtf8 path))

toFilePath :: ByteString -> IO FilePath
toFilePath string = useAsCStringLen string (uncurry peekUtf8)

hGetContents :: Handle -> IO ByteString
hGetContents file = hGet file maxBound `finally` hClose file

hPutStr :: Handle -> ByteString -> IO ()
hPutStr = hPut

getLine :: IO ByteString
getLine = hGetLine stdin
