{-# LANGUAGE NoImplicitPrelude #-}

-- | Reading and writing bytes, whatever a handle's encoding. Each operation takes the location for its errors.
module Hsc.IO.Binary
  ( Reading (..), beginDelayedReading, hWriteBytes, hReadBytes, hHasInput
  , hPutBuf, hGetBuf, hGetBufSome, hPutBufNonBlocking, hGetBufNonBlocking
  ) where

import Hsc.IO.Error
import Hsc.IO.Handle
import Hsc.IO.Input
import Hsc.Memory
import Hsc.Pure

foreign import ccall unsafe "hs_write_bytes" rawWriteBytes :: Handle -> Bytes -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_write_bytes" rawWriteBuffer :: Handle -> Ptr a -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_read_bytes" rawReadBytes :: Handle -> Bytes -> Int -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_read_bytes" rawReadBuffer :: Handle -> Ptr a -> Int -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_input_ready" rawInputReady :: Handle -> Int -> IO Int

-- | Writes a count of bytes from an offset.
hWriteBytes :: String -> Handle -> Bytes -> Int -> Int -> IO ()
hWriteBytes location file bytes offset count = checkedWrite location (rawWriteBytes file bytes offset count) file

-- | Reads at least one byte and at most a count, to an offset. Yields how many: none at the end of the file.
hReadBytes :: String -> Reading -> Handle -> Bytes -> Int -> Int -> IO Int
hReadBytes location reading file bytes offset count =
  checked location (\_ -> rawReadBytes file bytes offset count (fromEnum reading)) file

-- | Whether a read would answer within some milliseconds, if only with the end of the file.
hHasInput :: String -> Handle -> Int -> IO Bool
hHasInput location file milliseconds = fmap (/= 0) (checked location (\_ -> ask milliseconds) file)
  where
    ask limit = rawInputReady file limit >>= \result ->
      if result == awaitInputFailure then awaitHandle ForInput file limit >> ask 0 else return result

checkSize :: String -> Handle -> Int -> IO ()
checkSize location file size = when (size < 0) $ ioError (illegalBufferSize location file size)

hPutBuf :: Handle -> Ptr a -> Int -> IO ()
hPutBuf file buffer size = do
  checkSize "hPutBuf" file size
  checkedWrite "hPutBuf" (rawWriteBuffer file buffer 0 size) file

readBuffer :: String -> Handle -> Ptr a -> Int -> IO Int
readBuffer location file buffer size = do
  checkSize location file size
  checked location (\_ -> rawReadBuffer file buffer 0 size (fromEnum ReadAvailable)) file

hGetBuf, hGetBufSome, hGetBufNonBlocking, hPutBufNonBlocking :: Handle -> Ptr a -> Int -> IO Int
hGetBuf file buffer size = go 0
  where
    go done = do
      count <- readBuffer "hGetBuf" file (buffer `plusPtr` done) (size - done)
      if count == 0 then return done else go (done + count)
hGetBufSome = readBuffer "hGetBufSome"
hGetBufNonBlocking file buffer size = do
  ready <- hHasInput "hGetBufNonBlocking" file 0
  if ready then readBuffer "hGetBufNonBlocking" file buffer size else return 0
hPutBufNonBlocking file buffer size = size <$ hPutBuf file buffer size
