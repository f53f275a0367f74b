-- | Byte strings to and from memory outside the heap. As they may move, C code is given copies.
module Data.ByteString.Internal
  ( ByteString, c2w, w2c, isSpaceWord8, isSpaceChar8, packChars, unpackChars
  , create, createAndTrim, createUptoN, unsafeCreate, unsafeCreateUptoN
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Foreign.C.String (CString, CStringLen)
import Hsc.Memory
import Hsc.Pure
import Hsc.Sized
import Hsc.Utf8 (lengthBeforeZero)

foreign import prim "bytes_copy_from_address" copyFromAddress :: Ptr a -> Bytes -> Int -> Int -> IO ()

c2w :: Char -> Word8
c2w = fromIntegral . ord

w2c :: Word8 -> Char
w2c = unsafeChr . fromIntegral

isSpaceWord8 :: Word8 -> Bool
isSpaceWord8 = isSpace . w2c

isSpaceChar8 :: Char -> Bool
isSpaceChar8 = isSpaceWord8 . c2w

-- | The action fills at most so many bytes, and says how many.
createUptoN, createAndTrim :: Int -> (Ptr Word8 -> IO Int) -> IO ByteString
createUptoN limit fill = do
  bytes <- newPinnedBytes limit
  count <- bytesAddress bytes >>= fill
  ByteString <$> frozenPrefix bytes count
createAndTrim = createUptoN

create :: Int -> (Ptr Word8 -> IO ()) -> IO ByteString
create count fill = createUptoN count (\start -> count <$ fill start)

unsafeCreate :: Int -> (Ptr Word8 -> IO ()) -> ByteString
unsafeCreate count fill = runIO (create count fill)

unsafeCreateUptoN :: Int -> (Ptr Word8 -> IO Int) -> ByteString
unsafeCreateUptoN limit fill = runIO (createUptoN limit fill)

packCStringLen :: CStringLen -> IO ByteString
packCStringLen (start, count)
  | count < 0 = ioError (userError ("Data.ByteString.packCStringLen: negative length: " ++ show count))
  | otherwise = newBytes count >>= \bytes ->
      copyFromAddress start bytes 0 count >> ByteString <$> frozenPrefix bytes count

packCString :: CString -> IO ByteString
packCString start = lengthBeforeZero start >>= curry packCStringLen start

useAsCStringLen :: ByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen (ByteString slice) use = do
  bytes <- newPinnedBytes (size slice + 1)
  _ <- writeSlice bytes 0 slice
  start <- bytesAddress bytes
  use (start, size slice) <* touch bytes

useAsCString :: ByteString -> (CString -> IO a) -> IO a
useAsCString string use = useAsCStringLen string (use . fst)
