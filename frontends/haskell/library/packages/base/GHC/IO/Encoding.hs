-- | Text encodings. The locale's is always UTF-8.
module GHC.IO.Encoding
  ( TextEncoding, latin1, utf8, char8, mkTextEncoding, getLocaleEncoding, getFileSystemEncoding, getForeignEncoding
  , setLocaleEncoding, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be
  ) where

import System.IO

getLocaleEncoding, getFileSystemEncoding, getForeignEncoding :: IO TextEncoding
getLocaleEncoding = return utf8
getFileSystemEncoding = return utf8
getForeignEncoding = return utf8

-- | Applies to the standard streams.
setLocaleEncoding :: TextEncoding -> IO ()
setLocaleEncoding encoding = mapM_ (`hSetEncoding` encoding) [stdin, stdout, stderr]
