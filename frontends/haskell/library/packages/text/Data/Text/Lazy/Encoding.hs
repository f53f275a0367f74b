-- | Lazy text to and from bytes.
module Data.Text.Lazy.Encoding
  ( decodeLatin1, decodeUtf8, decodeUtf8', decodeUtf8With, encodeUtf8, encodeUtf8Builder, encodeUtf8BuilderEscaped
  , decodeASCII, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE
  , decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith
  , encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE
  ) where

import qualified Data.ByteString as B
import Data.ByteString.Builder (Builder)
import Data.ByteString.Builder.Prim (BoundedPrim)
import qualified Data.ByteString.Lazy as L
import qualified Data.Text as Strict (Text)
import qualified Data.Text.Encoding as S
import Data.Text.Encoding.Error
import Data.Text.Lazy (Text, fromChunks, toChunks)
import Data.Word (Word8)

encodeUtf8 :: Text -> L.ByteString
encodeUtf8 = L.fromChunks . map S.encodeUtf8 . toChunks

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = foldMap S.encodeUtf8Builder . toChunks

decodeLatin1, decodeASCII, decodeUtf8 :: L.ByteString -> Text
decodeLatin1 = fromChunks . map S.decodeLatin1 . L.toChunks
decodeASCII = fromChunks . map S.decodeASCII . L.toChunks
decodeUtf8 = decodeUtf8With strictDecode

decodeUtf8With :: OnDecodeError -> L.ByteString -> Text
decodeUtf8With onError = fromChunks . map (S.decodeUtf8With onError) . wholeCharacters . L.toChunks

decodeUtf8' :: L.ByteString -> Either UnicodeException Text
decodeUtf8' = fmap fromChunks . traverse S.decodeUtf8' . wholeCharacters . L.toChunks

-- | Moves a character that may be incomplete from the end of each chunk to the next.
wholeCharacters :: [B.ByteString] -> [B.ByteString]
wholeCharacters [] = []
wholeCharacters (part : others) = case B.findIndexEnd (>= 0xC0) end of
  Just at | next : later <- others -> (front <> B.take at end) : wholeCharacters ((B.drop at end <> next) : later)
  _ -> part : wholeCharacters others
  where
    (front, end) = B.splitAt (B.length part - B.length (B.takeWhileEnd (>= 0x80) (B.takeEnd 3 part))) part

encodeUtf8BuilderEscaped :: BoundedPrim Word8 -> Text -> Builder
encodeUtf8BuilderEscaped escape = foldMap (S.encodeUtf8BuilderEscaped escape) . toChunks

encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text -> L.ByteString
encodeUtf16LE = L.fromChunks . map S.encodeUtf16LE . toChunks
encodeUtf16BE = L.fromChunks . map S.encodeUtf16BE . toChunks
encodeUtf32LE = L.fromChunks . map S.encodeUtf32LE . toChunks
encodeUtf32BE = L.fromChunks . map S.encodeUtf32BE . toChunks

decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE :: L.ByteString -> Text
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode

decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith :: OnDecodeError -> L.ByteString -> Text
decodeUtf16LEWith = inWholeUnits (wholeUtf16 1) . S.decodeUtf16LEWith
decodeUtf16BEWith = inWholeUnits (wholeUtf16 2) . S.decodeUtf16BEWith
decodeUtf32LEWith = inWholeUnits (roundedSize 4) . S.decodeUtf32LEWith
decodeUtf32BEWith = inWholeUnits (roundedSize 4) . S.decodeUtf32BEWith

-- | Decodes as much of each chunk as the first function says is whole, and carries the rest over.
inWholeUnits :: (B.ByteString -> Int) -> (B.ByteString -> Strict.Text) -> L.ByteString -> Text
inWholeUnits wholeSize decode = fromChunks . map decode . go B.empty . L.toChunks
  where
    go carried [] = [carried]
    go carried (part : others) = whole : go rest others
      where
        joined = carried <> part
        (whole, rest) = B.splitAt (wholeSize joined) joined

roundedSize :: Int -> B.ByteString -> Int
roundedSize unit bytes = B.length bytes - B.length bytes `rem` unit

-- | Leaves out a last unit that starts a surrogate pair. Its high byte lies so far before its end.
wholeUtf16 :: Int -> B.ByteString -> Int
wholeUtf16 back bytes = if end > 0 && B.index bytes (end - back) `quot` 4 == 0x36 then end - 2 else end
  where end = roundedSize 2 bytes
