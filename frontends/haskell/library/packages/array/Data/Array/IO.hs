-- | Mutable arrays in the 'IO' monad.
module Data.Array.IO (IOArray, IOUArray, hGetArray, hPutArray, module Data.Array.MArray) where

import Control.Monad (when)
import Data.Array.Internal.Boxed
import Data.Array.Internal.Unboxed
import Data.Array.MArray
import Data.Word (Word8)
import Hsc.IO.Binary
import Hsc.IO.Error

checkCount :: String -> Handle -> Int -> Int -> IO ()
checkCount location file size count = when (count < 0 || count > size) $
  ioError (illegalBufferSize location file count)

hGetArray :: Handle -> IOUArray Int Word8 -> Int -> IO Int
hGetArray file (IOUArray (STUArray _ _ size bytes)) count = checkCount "hGetArray" file size count >> go 0
  where
    go done = do
      got <- hReadBytes "hGetArray" ReadAvailable file bytes done (count - done)
      if got == 0 then return done else go (done + got)

hPutArray :: Handle -> IOUArray Int Word8 -> Int -> IO ()
hPutArray file (IOUArray (STUArray _ _ size bytes)) count =
  checkCount "hPutArray" file size count >> hWriteBytes "hPutArray" file bytes 0 count
