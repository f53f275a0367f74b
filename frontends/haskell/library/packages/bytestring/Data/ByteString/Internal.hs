{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | Byte strings to and from memory outside the heap. As they may move, C code is given copies.
module Data.ByteString.Internal
  ( ByteString (PS, BS), c2w, w2c, isSpaceWord8, isSpaceChar8, packChars, unpackChars
  , create, createAndTrim, createUptoN, unsafeCreate, unsafeCreateUptoN
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  , toForeignPtr, toForeignPtr0, fromForeignPtr, fromForeignPtr0, mallocByteString, unsafeWithForeignPtr
  , packBytes, unpackBytes, createUptoN', unsafeCreateUptoN', accursedUnutterablePerformIO
  , unsafePackLenBytes, unsafePackLenChars, packUptoLenBytes, packUptoLenChars, createAndTrim', checkedAdd
  , unpackAppendBytesLazy, unpackAppendBytesStrict, unpackAppendCharsLazy, unpackAppendCharsStrict
  , nullForeignPtr, c_strlen, c_free_finalizer, memchr, memcmp, memcpy, memset
  ) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Foreign.C.String (CString, CStringLen)
import Foreign.C.Types (CInt (..), CSize (..))
import Foreign.Marshal.Utils (copyBytes, fillBytes)
import GHC.ForeignPtr
import qualified GHC.IsList as Literal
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
packBytes = Literal.fromList

unpackBytes :: ByteString -> [Word8]
unpackBytes = Literal.toList

unsafePackLenBytes :: Int -> [Word8] -> ByteString
unsafePackLenBytes count = ByteString . encodeAll word8Codec count

unsafePackLenChars :: Int -> String -> ByteString
unsafePackLenChars count = ByteString . encodeAll char8Codec count

packUptoLenBytes :: Int -> [Word8] -> (ByteString, [Word8])
packUptoLenBytes count bytes = (packBytes (take count bytes), drop count bytes)

packUptoLenChars :: Int -> String -> (ByteString, String)
packUptoLenChars count text = (packChars (take count text), drop count text)

unpackAppendBytesLazy, unpackAppendBytesStrict :: ByteString -> [Word8] -> [Word8]
unpackAppendBytesLazy string rest = unpackBytes string ++ rest
unpackAppendBytesStrict = unpackAppendBytesLazy

unpackAppendCharsLazy, unpackAppendCharsStrict :: ByteString -> String -> String
unpackAppendCharsLazy string rest = unpackChars string ++ rest
unpackAppendCharsStrict = unpackAppendCharsLazy

-- | The action says where the string starts, and how long it is.
createAndTrim' :: Int -> (Ptr Word8 -> IO (Int, Int, a)) -> IO (ByteString, a)
createAndTrim' limit fill = do
  (ByteString slice, (offset, result)) <- createUptoN' limit (fmap (\(at, count, x) -> (at + count, (at, x))) . fill)
  return (ByteString (after offset slice), result)

-- | Adds two sizes for the named function.
checkedAdd :: String -> Int -> Int -> Int
checkedAdd caller x y
  | x + y >= 0 = x + y
  | otherwise = errorWithoutStackTrace ("Data.ByteString." ++ caller ++ ": size overflow")

nullForeignPtr :: ForeignPtr Word8
nullForeignPtr = runIO (newForeignPtr_ nullPtr)

foreign import ccall unsafe "string.h strlen" c_strlen :: CString -> IO CSize
foreign import ccall unsafe "stdlib.h &free" c_free_finalizer :: FunPtr (Ptr Word8 -> IO ())
foreign import ccall unsafe "string.h memchr" rawMemchr :: Ptr Word8 -> CInt -> CSize -> IO (Ptr Word8)
foreign import ccall unsafe "string.h memcmp" rawMemcmp :: Ptr Word8 -> Ptr Word8 -> CSize -> IO CInt

memchr, memset :: Ptr Word8 -> Word8 -> CSize -> IO (Ptr Word8)
memchr start = rawMemchr start . fromIntegral
memset start byte count = start <$ fillBytes start byte (fromIntegral count)

memcmp :: Ptr Word8 -> Ptr Word8 -> Int -> IO CInt
memcmp first second = rawMemcmp first second . fromIntegral

memcpy :: Ptr Word8 -> Ptr Word8 -> Int -> IO ()
memcpy = copyBytes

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
