-- | Byte strings built from pieces, at a constant cost for each concatenation.
module Data.ByteString.Builder
  ( Builder, toLazyByteString, hPutBuilder, writeFile, byteString, lazyByteString, shortByteString
  , int8, word8, int16BE, int32BE, int64BE, word16BE, word32BE, word64BE, floatBE, doubleBE
  , int16LE, int32LE, int64LE, word16LE, word32LE, word64LE, floatLE, doubleLE
  , char7, string7, char8, string8, charUtf8, stringUtf8
  , int8Dec, int16Dec, int32Dec, int64Dec, intDec, integerDec
  , word8Dec, word16Dec, word32Dec, word64Dec, wordDec, floatDec, doubleDec
  , word8Hex, word16Hex, word32Hex, word64Hex, wordHex
  , int8HexFixed, int16HexFixed, int32HexFixed, int64HexFixed
  , word8HexFixed, word16HexFixed, word32HexFixed, word64HexFixed, floatHexFixed, doubleHexFixed
  , byteStringHex, lazyByteStringHex
  , FloatFormat, formatFloat, formatDouble, standard, standardDefaultPrecision, scientific, generic
  ) where

import Data.Bits
import Data.ByteString.Internal.Builder
import Data.ByteString.Internal.Type
import Data.ByteString.Internal.Utf8
import qualified Data.ByteString.Lazy as L
import Data.ByteString.Short (ShortByteString, fromShort)
import Data.Char (chr, ord)
import Data.Int
import Data.Word
import GHC.Float (castDoubleToWord64, castFloatToWord32)
import Hsc.Prim (integerIsSmall)
import Numeric (showEFloat, showFFloat)
import Prelude hiding (writeFile)
import System.IO (Handle)

toLazyByteString :: Builder -> L.ByteString
toLazyByteString = L.fromChunks . map ByteString . runBuilder

hPutBuilder :: Handle -> Builder -> IO ()
hPutBuilder file = L.hPut file . toLazyByteString

writeFile :: FilePath -> Builder -> IO ()
writeFile path = L.writeFile path . toLazyByteString

byteString, byteStringHex :: ByteString -> Builder
byteString (ByteString slice) = wholeSlice slice
byteStringHex = lazyByteStringHex . L.fromStrict

lazyByteString, lazyByteStringHex :: L.ByteString -> Builder
lazyByteString = foldMap byteString . L.toChunks
lazyByteStringHex = foldMap hexFixed . L.unpack

shortByteString :: ShortByteString -> Builder
shortByteString = byteString . fromShort

char7, char8, charUtf8 :: Char -> Builder
char7 c = word8 (fromIntegral (ord c) .&. 0x7F)
char8 = element char8Codec
charUtf8 = element utf8Codec

string7, string8, stringUtf8 :: String -> Builder
string7 = string8 . map (\c -> chr (ord c .&. 0x7F))
string8 = elements char8Codec
stringUtf8 = elements utf8Codec

bigEndian, littleEndian, hexFixed, hex :: (Integral a, FiniteBits a) => a -> Builder
bigEndian n = digitsOf (finiteBitSize n `quot` 8) 8 id (fromIntegral n)
littleEndian n = bigEndian (fromIntegral (shiftR (byteSwap64 (fromIntegral n)) (64 - finiteBitSize n)) `asTypeOf` n)
hexFixed n = hexDigits (finiteBitSize n `quot` 4) (fromIntegral n)
hex n = hexDigits (unsafeShiftR (finiteBitSize n + 3 - countLeadingZeros (n .|. 1)) 2) (fromIntegral n)
{-# INLINE bigEndian #-}
{-# INLINE littleEndian #-}
{-# INLINE hexFixed #-}
{-# INLINE hex #-}

hexDigits :: Int -> Word -> Builder
hexDigits count = digitsOf count 4 (\digit -> ord '0' + digit + (ord 'a' - ord '9' - 1) * fromEnum (digit > 9))
{-# INLINE hexDigits #-}

data FloatFormat = Scientific | Standard (Maybe Int) | Generic

scientific, standardDefaultPrecision, generic :: FloatFormat
scientific = Scientific
standardDefaultPrecision = Standard Nothing
generic = Generic

standard :: Int -> FloatFormat
standard = Standard . Just

formatFloat :: FloatFormat -> Float -> Builder
formatFloat = formatted

formatDouble :: FloatFormat -> Double -> Builder
formatDouble = formatted

formatted :: (RealFloat a, Show a) => FloatFormat -> a -> Builder
formatted Scientific x = string8 (showEFloat Nothing x "")
formatted (Standard decimals) x = string8 (showFFloat decimals x "")
formatted Generic x = string8 (show x)

intDec :: Int -> Builder
intDec = decimalInt

integerDec :: Integer -> Builder
integerDec n = if integerIsSmall n then decimalInt (fromInteger n) else string8 (show n)

wordDec, wordHex :: Word -> Builder
wordDec = integerDec . toInteger
wordHex = hex

floatBE, floatLE, floatDec, floatHexFixed :: Float -> Builder
floatBE = bigEndian . castFloatToWord32
floatLE = littleEndian . castFloatToWord32
floatDec = string8 . show
floatHexFixed = hexFixed . castFloatToWord32

doubleBE, doubleLE, doubleDec, doubleHexFixed :: Double -> Builder
doubleBE = bigEndian . castDoubleToWord64
doubleLE = littleEndian . castDoubleToWord64
doubleDec = string8 . show
doubleHexFixed = hexFixed . castDoubleToWord64

int8, int8Dec, int8HexFixed :: Int8 -> Builder
int8 = element word8Codec . fromIntegral
int8Dec = intDec . fromIntegral
int8HexFixed = hexFixed

int16BE, int16LE, int16Dec, int16HexFixed :: Int16 -> Builder
int16BE = bigEndian
int16LE = littleEndian
int16Dec = intDec . fromIntegral
int16HexFixed = hexFixed

int32BE, int32LE, int32Dec, int32HexFixed :: Int32 -> Builder
int32BE = bigEndian
int32LE = littleEndian
int32Dec = intDec . fromIntegral
int32HexFixed = hexFixed

int64BE, int64LE, int64Dec, int64HexFixed :: Int64 -> Builder
int64BE = bigEndian
int64LE = littleEndian
int64Dec = intDec . fromIntegral
int64HexFixed = hexFixed

word8, word8Dec, word8Hex, word8HexFixed :: Word8 -> Builder
word8 = element word8Codec
word8Dec = intDec . fromIntegral
word8Hex = hex
word8HexFixed = hexFixed

word16BE, word16LE, word16Dec, word16Hex, word16HexFixed :: Word16 -> Builder
word16BE = bigEndian
word16LE = littleEndian
word16Dec = intDec . fromIntegral
word16Hex = hex
word16HexFixed = hexFixed

word32BE, word32LE, word32Dec, word32Hex, word32HexFixed :: Word32 -> Builder
word32BE = bigEndian
word32LE = littleEndian
word32Dec = intDec . fromIntegral
word32Hex = hex
word32HexFixed = hexFixed

word64BE, word64LE, word64Dec, word64Hex, word64HexFixed :: Word64 -> Builder
word64BE = bigEndian
word64LE = littleEndian
word64Dec = integerDec . toInteger
word64Hex = hex
word64HexFixed = hexFixed
