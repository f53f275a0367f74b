-- | C strings: in UTF-8, in bytes (the @CA@ names) and in wide characters (the @CW@ names).
module Foreign.C.String
  ( CString, CStringLen, peekCString, peekCStringLen, newCString, newCStringLen, withCString, withCStringLen
  , charIsRepresentable, castCharToCChar, castCCharToChar, castCharToCUChar, castCUCharToChar, castCharToCSChar
  , castCSCharToChar, peekCAString, peekCAStringLen, newCAString, newCAStringLen, withCAString, withCAStringLen
  , CWString, CWStringLen, peekCWString, peekCWStringLen, newCWString, newCWStringLen, withCWString, withCWStringLen
  ) where

import Data.Char (GeneralCategory (Surrogate), chr, generalCategory, ord)
import Foreign.C.Types
import Foreign.Marshal.Array
import Foreign.Ptr
import Foreign.Storable
import Hsc.Utf8

type CString = Ptr CChar
type CStringLen = (Ptr CChar, Int)
type CWString = Ptr CWchar
type CWStringLen = (Ptr CWchar, Int)

newCounted :: Storable a => [a] -> IO (Ptr a, Int)
newCounted units = (,length units) <$> newArray units

withCounted :: Storable a => [a] -> ((Ptr a, Int) -> IO b) -> IO b
withCounted units use = withArrayLen units (flip (curry use))

encode :: String -> [CChar]
encode = map fromIntegral . encodeUtf8

peekCString, peekCAString :: CString -> IO String
peekCString = peekSystemString
peekCAString = fmap (map castCCharToChar) . peekArray0 0

peekCStringLen, peekCAStringLen :: CStringLen -> IO String
peekCStringLen = uncurry peekUtf8
peekCAStringLen (start, count) = map castCCharToChar <$> peekArray count start

newCString, newCAString :: String -> IO CString
newCString = newArray0 0 . encode
newCAString = newArray0 0 . map castCharToCChar

newCStringLen, newCAStringLen :: String -> IO CStringLen
newCStringLen = newCounted . encode
newCAStringLen = newCounted . map castCharToCChar

withCString, withCAString :: String -> (CString -> IO a) -> IO a
withCString = withArray0 0 . encode
withCAString = withArray0 0 . map castCharToCChar

withCStringLen, withCAStringLen :: String -> (CStringLen -> IO a) -> IO a
withCStringLen = withCounted . encode
withCAStringLen = withCounted . map castCharToCChar

charIsRepresentable :: Char -> IO Bool
charIsRepresentable c = return (generalCategory c /= Surrogate)

toUnit :: Num a => Char -> a
toUnit = fromIntegral . ord

castCharToCChar :: Char -> CChar
castCharToCChar = toUnit

castCharToCUChar :: Char -> CUChar
castCharToCUChar = toUnit

castCharToCSChar :: Char -> CSChar
castCharToCSChar = toUnit

castCCharToChar :: CChar -> Char
castCCharToChar = castCUCharToChar . fromIntegral

castCUCharToChar :: CUChar -> Char
castCUCharToChar = chr . fromIntegral

castCSCharToChar :: CSChar -> Char
castCSCharToChar = castCUCharToChar . fromIntegral

peekCWString :: CWString -> IO String
peekCWString start = lengthArray0 0 start >>= curry peekCWStringLen start

peekCWStringLen :: CWStringLen -> IO String
peekCWStringLen (start, count) = map (chr . fromIntegral) <$> peekArray count start

newCWString :: String -> IO CWString
newCWString = newArray0 0 . map toUnit

newCWStringLen :: String -> IO CWStringLen
newCWStringLen = newCounted . map toUnit

withCWString :: String -> (CWString -> IO a) -> IO a
withCWString = withArray0 0 . map toUnit

withCWStringLen :: String -> (CWStringLen -> IO a) -> IO a
withCWStringLen = withCounted . map toUnit
