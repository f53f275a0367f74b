{-# LANGUAGE CPP #-}

-- | Lazy sequences of bytes, in packed chunks.
module Data.ByteString.Lazy
  ( ByteString, LazyByteString
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "ByteNames.inc"
#include "HandleNames.inc"
  , fromStrict, toStrict, fromChunks, toChunks, foldrChunks, foldlChunks, repeat, cycle, iterate, cons'
  , compareLength
  ) where

#define STRING ByteString
#define ELEMENT Word8
#define COUNT Int64
#define MODULE "Data.ByteString.Lazy"
#define EMPTY "ByteString"
#define OPEN openBinaryFile
#define BREAK_SUBSTRING breakSubstring

#include "Imports.inc"
import Control.Exception (bracket)
import qualified Data.ByteString as S
import Data.ByteString.Internal.Handles (readChunk)
import qualified Data.ByteString.Internal.Type as S (ByteString (..))
import Data.ByteString.Lazy.Internal hiding (empty)
import Data.Int (Int64)
import Data.Word (Word8)
import Hsc.IO.Binary (Reading (ReadDelayed), beginDelayedReading)
import System.IO (Handle, IOMode (..), hClose, openBinaryFile, stdin, stdout)
import System.IO.Unsafe (unsafeInterleaveIO)

#include "Lazy.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "LazyBytes.inc"
#include "Files.inc"

compareLength :: ByteString -> Int64 -> Ordering
compareLength string n = if n < 0 || not (null (drop n string)) then GT else compare (length string) n

hGetContents :: Handle -> IO ByteString
hGetContents file = beginDelayedReading file >> remainder
  where
    remainder = unsafeInterleaveIO $ do
      part <- S.ByteString <$> readChunk "hGetBufSome" ReadDelayed file defaultChunkSize
      if S.null part then return Empty else Chunk part <$> remainder

hGet, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet file n = fromStrict <$> S.hGet file n
hGetNonBlocking file n = fromStrict <$> S.hGetNonBlocking file n

hPut, hPutStr :: Handle -> ByteString -> IO ()
hPut file = mapM_ (S.hPut file) . toChunks
hPutStr = hPut

hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking file string = Empty <$ hPut file string
