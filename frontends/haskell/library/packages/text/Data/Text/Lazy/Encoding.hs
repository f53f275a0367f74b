-- | Lazy text to and from bytes.
module Data.Text.Lazy.Encoding
  ( decodeLatin1, decodeUtf8, decodeUtf8', decodeUtf8With, encodeUtf8, encodeUtf8Builder
  ) where

import qualified Data.ByteString as B
import Data.ByteString.Builder (Builder)
import qualified Data.ByteString.Lazy as L
import qualified Data.Text.Encoding as S
import Data.Text.Encoding.Error
import Data.Text.Lazy (Text, fromChunks, toChunks)

encodeUtf8 :: Text -> L.ByteString
encodeUtf8 = L.fromChunks . map S.encodeUtf8 . toChunks

encodeUtf8Builder :: Text -> Builder
encodeUtf8Builder = foldMap S.encodeUtf8Builder . toChunks

decodeLatin1, decodeUtf8 :: L.ByteString -> Text
decodeLatin1 = fromChunks . map S.decodeLatin1 . L.toChunks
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
