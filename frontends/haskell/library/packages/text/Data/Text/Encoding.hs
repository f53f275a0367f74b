-- | Strict text to and from bytes.
module Data.Text.Encoding
  ( decodeLatin1, decodeASCII, decodeUtf8, decodeUtf8', decodeUtf8With, decodeUtf8Lenient
  , decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  , decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  , encodeUtf8, encodeUtf8Builder, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE
  , Decoding (..), streamDecodeUtf8, streamDecodeUtf8With, encodeUtf8BuilderEscaped, decodeASCII', decodeASCIIPrefix
  ) where

import Data.Bits
import qualified Data.ByteString as B
import Data.ByteString.Builder.Prim (BoundedPrim, condB, liftFixedToBounded, primMapByteStringBounded, word8)
import Data.ByteString.Internal.Builder
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.ByteString.Internal.Utf8
import Data.Char (chr, ord)
import Data.Maybe (catMaybes, fromMaybe)
import qualified Data.Text as T
import Data.Text.Encoding.Error
import Data.Text.Internal.Type
import Data.Word (Word8)

encodeUtf8 :: Text -> ByteString
encodeUtf8 (Text slice) = ByteString slice

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder (Text slice) = wholeSlice slice

decodeLatin1, decodeASCII, decodeUtf8, decodeUtf8Lenient :: ByteString -> Text
decodeLatin1 bytes = fromMaybe (T.pack (unpackChars bytes)) (decodeASCII' bytes)
decodeASCII = fromMaybe (errorWithoutStackTrace "decodeASCII: not ASCII") . decodeASCII'
decodeUtf8 = decodeUtf8With strictDecode
decodeUtf8Lenient = decodeUtf8With lenientDecode

-- | Valid stretches, and the bytes between them.
utf8Pieces :: ByteString -> [Either Word8 Text]
utf8Pieces (ByteString slice) = Right (Text (before valid slice)) : case B.uncons (ByteString (after valid slice)) of
  Nothing -> []
  Just (byte, rest) -> Left byte : utf8Pieces rest
  where
    valid = validPrefix slice

invalid :: String -> String
invalid encoding = "Data.Text.Encoding: Invalid " ++ encoding ++ " stream"

decodeUtf8With :: OnDecodeError -> ByteString -> Text
decodeUtf8With onError = mconcat . map (either (foldMap T.singleton . onError (invalid "UTF-8") . Just) id) . utf8Pieces

decodeUtf8' :: ByteString -> Either UnicodeException Text
decodeUtf8' = either (Left . DecodeError (invalid "UTF-8") . Just) (Right . mconcat) . sequence . utf8Pieces

-- | The text so far, the bytes of a character that is not yet complete, and what decodes the next chunk.
data Decoding = Some !Text !ByteString (ByteString -> Decoding)

instance Show Decoding where
  showsPrec precedence (Some text pending _) =
    showParen (precedence > 10) (showString "Some " . shows text . showChar ' ' . shows pending . showString " _")

streamDecodeUtf8 :: ByteString -> Decoding
streamDecodeUtf8 = streamDecodeUtf8With strictDecode

streamDecodeUtf8With :: OnDecodeError -> ByteString -> Decoding
streamDecodeUtf8With onError bytes@(ByteString slice) =
  Some (decodeUtf8With onError whole) pending (streamDecodeUtf8With onError . (pending <>))
  where (whole, pending) = B.splitAt (size slice - unfinishedSize slice) bytes

decodeASCII' :: ByteString -> Maybe Text
decodeASCII' (ByteString slice) = if isAsciiSlice slice then Just (Text slice) else Nothing

decodeASCIIPrefix :: ByteString -> (Text, ByteString)
decodeASCIIPrefix (ByteString slice) = (Text (before at slice), ByteString (after at slice))
  where at = inC asciiPrefix slice

-- | Only ASCII characters are given to the encoding.
encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape =
  primMapByteStringBounded (condB (< 0x80) escape (liftFixedToBounded word8)) . encodeUtf8

-- | The shifts that give the bytes of a code unit, in their order.
type Layout = [Int]

encodeUnits :: Layout -> [Int] -> ByteString
encodeUnits layout units = B.pack [fromIntegral (shiftR unit at) | unit <- units, at <- layout]

-- | An incomplete unit at the end is -1.
decodeUnits :: Layout -> ByteString -> [Int]
decodeUnits layout bytes
  | B.null bytes = []
  | B.length bytes < length layout = [-1]
  | otherwise = sum (zipWith (shiftL . fromIntegral) (B.unpack bytes) layout)
      : decodeUnits layout (B.drop (length layout) bytes)

fromCodes :: String -> OnDecodeError -> [Int] -> Text
fromCodes encoding onError = T.pack . catMaybes . map convert
  where
    convert code
      | code >= 0 && code <= 0x10FFFF && shiftR code 11 /= 0x1B = Just (chr code)
      | otherwise = onError (invalid encoding) Nothing

splitSurrogates :: Text -> [Int]
splitSurrogates = concatMap (units . ord) . T.unpack
  where
    units code = if code < 0x10000 then [code] else [0xD7C0 + shiftR code 10, 0xDC00 + (code .&. 0x3FF)]

joinSurrogates :: [Int] -> [Int]
joinSurrogates (high : low : rest)
  | shiftR high 10 == 0x36 && shiftR low 10 == 0x37 = shiftL (high - 0xD7C0) 10 + low - 0xDC00 : joinSurrogates rest
joinSurrogates (unit : rest) = unit : joinSurrogates rest
joinSurrogates [] = []

encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> ByteString
encodeUtf16LE = encodeUnits [0, 8] . splitSurrogates
encodeUtf16BE = encodeUnits [8, 0] . splitSurrogates
encodeUtf32LE = encodeUnits [0, 8, 16, 24] . map ord . T.unpack
encodeUtf32BE = encodeUnits [24, 16, 8, 0] . map ord . T.unpack

decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith :: OnDecodeError -> ByteString -> Text
decodeUtf16LEWith onError = fromCodes "UTF-16LE" onError . joinSurrogates . decodeUnits [0, 8]
decodeUtf16BEWith onError = fromCodes "UTF-16BE" onError . joinSurrogates . decodeUnits [8, 0]
decodeUtf32LEWith onError = fromCodes "UTF-32LE" onError . decodeUnits [0, 8, 16, 24]
decodeUtf32BEWith onError = fromCodes "UTF-32BE" onError . decodeUnits [24, 16, 8, 0]

decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE :: ByteString -> Text
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode
