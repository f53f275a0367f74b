-- | Text to and from UTF-8 outside the heap, by copying.
module Data.Text.Foreign (peekCStringLen, withCString, withCStringLen, lengthWord8) where

import Data.ByteString (packCStringLen, useAsCString, useAsCStringLen)
import Data.Text (Text)
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Data.Text.Unsafe (lengthWord8)
import Foreign.C.String (CString, CStringLen)

peekCStringLen :: CStringLen -> IO Text
peekCStringLen string = packCStringLen string >>= \bytes -> return $! decodeUtf8 bytes

withCString :: Text -> (CString -> IO a) -> IO a
withCString = useAsCString . encodeUtf8

withCStringLen :: Text -> (CStringLen -> IO a) -> IO a
withCStringLen = useAsCStringLen . encodeUtf8
