-- | Strict byte strings to and from handles.
module Data.ByteString.Internal.Handles where

import Control.Monad (when)
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Hsc.IO.Binary
import Hsc.IO.Handle (throwEndOfFile)
import Hsc.Memory
import System.IO (Handle)

chunkSize :: Int
chunkSize = 32752

-- | One read, of at most a count of bytes. It is empty at the end of the file.
readChunk :: String -> Reading -> Handle -> Int -> IO Slice
readChunk location reading file count = do
  when (count < 0) (ioError (userError (location ++ ": illegal ByteString size " ++ showsPrec 9 count "")))
  bytes <- newBytes (min count chunkSize)
  hReadBytes location reading file bytes 0 (min count chunkSize) >>= trimmedPrefix bytes

hPut :: Handle -> ByteString -> IO ()
hPut file (ByteString (Slice bytes start count)) = hWriteBytes "hPutBuf" file bytes start count

-- | Yields what it could not write, which is nothing.
hPutNonBlocking :: Handle -> ByteString -> IO ByteString
hPutNonBlocking file string = mempty <$ hPut file string

hGet, hGetSome, hGetNonBlocking :: Handle -> Int -> IO ByteString
hGet file = fmap (ByteString . mconcat) . go
  where
    go count = readChunk "hGetBuf" ReadAvailable file count >>= \chunk ->
      if size chunk == 0 || size chunk == count then return [chunk] else fmap (chunk :) (go (count - size chunk))
hGetSome file count = ByteString <$> readChunk "hGetBufSome" ReadAvailable file count
hGetNonBlocking file count = do
  ready <- hHasInput "hGetBufNonBlocking" file 0
  if ready then hGetSome file count else return mempty

hGetLine :: Handle -> IO ByteString
hGetLine = readLine "Data.ByteString.hGetLine"

readLine :: String -> Handle -> IO ByteString
readLine location file = go [] 128
  where
    go earlier count = readChunk location ReadToNewline file count >>= continue earlier count
    continue earlier count chunk
      | size chunk == 0 = if null earlier then throwEndOfFile location file else finish earlier
      | byteAt chunk (size chunk - 1) == 10 = finish (before (size chunk - 1) chunk : earlier)
      | otherwise = go (chunk : earlier) (min chunkSize (4 * count))
    finish chunks = return $! ByteString (mconcat (reverse chunks))
