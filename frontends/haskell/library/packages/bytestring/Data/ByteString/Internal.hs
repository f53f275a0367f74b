{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Byte strings to and from memory outside the heap. As they may move, C code is given copies.
module Data.ByteString.Internal
  ( ByteString (PS, BS), c2w, w2c, isSpaceWord8, isSpaceChar8, packChars, unpackChars
  , create, createAndTrim, createUptoN, unsafeCreate, unsafeCreateUptoN
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  , toForeignPtr, toForeignPtr0, fromForeignPtr, fromForeignPtr0, mallocByteString, unsafeWithForeignPtr
  , packBytes, unpackBytes, createUptoN', unsafeCreateUptoN', accursedUnutterablePerformIO
  ) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Foreign.C.String (CString, CStringLen)
import GHC.ForeignPtr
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
createUptoN limit fill = fst <$> createUptoN' limit (fmap (,()) . fill)
createAndTrim = createUptoN

createUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> IO (ByteString, a)
createUptoN' limit fill = do
  bytes <- newPinnedBytes limit
  (count, result) <- bytesAddress bytes >>= fill
  (,result) . ByteString <$> frozenPrefix bytes count

unsafeCreateUptoN' :: Int -> (Ptr Word8 -> IO (Int, a)) -> (ByteString, a)
unsafeCreateUptoN' limit fill = runIO (createUptoN' limit fill)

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

packBytes :: [Word8] -> ByteString
packBytes = ByteString . encodeAll word8Codec 32

unpackBytes :: ByteString -> [Word8]
unpackBytes (ByteString slice) = decodeAll word8Codec slice

accursedUnutterablePerformIO :: IO a -> a
accursedUnutterablePerformIO = runIO

mallocByteString :: Int -> IO (ForeignPtr a)
mallocByteString = mallocPlainForeignPtrBytes

toForeignPtr0 :: ByteString -> (ForeignPtr Word8, Int)
toForeignPtr0 (ByteString slice) = runIO $ do
  bytes <- newPinnedBytes (size slice)
  _ <- writeSlice bytes 0 slice
  (,size slice) <$> (bytesAddress bytes >>= owning (Just bytes))

toForeignPtr :: ByteString -> (ForeignPtr Word8, Int, Int)
toForeignPtr string = case toForeignPtr0 string of (owner, count) -> (owner, 0, count)

fromForeignPtr0 :: ForeignPtr Word8 -> Int -> ByteString
fromForeignPtr0 owner count = runIO (withForeignPtr (castForeignPtr owner) (\start -> packCStringLen (start, count)))

fromForeignPtr :: ForeignPtr Word8 -> Int -> Int -> ByteString
fromForeignPtr owner = fromForeignPtr0 . plusForeignPtr owner

pattern PS :: ForeignPtr Word8 -> Int -> Int -> ByteString
pattern PS owner offset count <- (toForeignPtr -> (owner, offset, count))
  where PS owner offset count = fromForeignPtr owner offset count
{-# COMPLETE PS #-}

pattern BS :: ForeignPtr Word8 -> Int -> ByteString
pattern BS owner count <- (toForeignPtr0 -> (owner, count))
  where BS owner count = fromForeignPtr0 owner count
{-# COMPLETE BS #-}
