{-# LANGUAGE DerivingStrategies #-}

-- | Text to and from UTF-8 outside the heap, by copying.
module Data.Text.Foreign
  ( I8, fromPtr, fromPtr0, useAsPtr, asForeignPtr, peekCString, peekCStringLen, withCString, withCStringLen
  , lengthWord8, unsafeCopyToPtr, takeWord8, dropWord8
  ) where

import Data.ByteString.Internal
import Data.ByteString.Internal.Slice
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Data.Text.Internal.Type
import Data.Text.Unsafe (lengthWord8)
import Foreign (ForeignPtr, Ptr, Word8, castPtr, copyBytes)
import Foreign.C.String (CString, CStringLen)

-- | A count of bytes.
newtype I8 = I8 Int deriving (Show, Read) deriving newtype (Eq, Ord, Bounded, Enum, Num, Real, Integral)

peekCString :: CString -> IO Text
peekCString string = packCString string >>= \bytes -> return $! decodeUtf8 bytes

peekCStringLen :: CStringLen -> IO Text
peekCStringLen string = packCStringLen string >>= \bytes -> return $! decodeUtf8 bytes

withCString :: Text -> (CString -> IO a) -> IO a
withCString = useAsCString . encodeUtf8

withCStringLen :: Text -> (CStringLen -> IO a) -> IO a
withCStringLen = useAsCStringLen . encodeUtf8

fromPtr :: Ptr Word8 -> I8 -> IO Text
fromPtr start (I8 count) = peekCStringLen (castPtr start, count)

fromPtr0 :: Ptr Word8 -> IO Text
fromPtr0 = peekCString . castPtr

useAsPtr :: Text -> (Ptr Word8 -> I8 -> IO a) -> IO a
useAsPtr text use = withCStringLen text (\(start, count) -> use (castPtr start) (I8 count))

asForeignPtr :: Text -> IO (ForeignPtr Word8, I8)
asForeignPtr text = return $! I8 <$> toForeignPtr0 (encodeUtf8 text)

unsafeCopyToPtr :: Text -> Ptr Word8 -> IO ()
unsafeCopyToPtr text target = useAsPtr text (\start (I8 count) -> copyBytes target start count)

-- | A cut within a character moves to its end.
takeWord8, dropWord8 :: I8 -> Text -> Text
takeWord8 count (Text slice) = Text (before (boundaryFrom count slice) slice)
dropWord8 count (Text slice) = Text (after (boundaryFrom count slice) slice)

boundaryFrom :: I8 -> Slice -> Int
boundaryFrom (I8 count) slice = until isBoundary (+ 1) (max 0 (min (size slice) count))
  where isBoundary at = at == size slice || byteAt slice at `div` 64 /= 2
