-- | Text built from pieces, at a constant cost for each concatenation.
module Data.Text.Lazy.Builder
  ( Builder, toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import qualified Data.ByteString.Internal.Builder as Bytes
import Data.ByteString.Internal.Utf8
import qualified Data.String
import Data.Text.Internal.Builder
import Data.Text.Internal.Type
import qualified Data.Text.Lazy as L

-- | The size of the first buffer is only a hint.
toLazyTextWith :: Int -> Builder -> L.Text
toLazyTextWith _ = toLazyText

singleton :: Char -> Builder
singleton = Builder . Bytes.element utf8Codec

fromText :: Text -> Builder
fromText (Text slice) = Builder (Bytes.wholeSlice slice)

fromLazyText :: L.Text -> Builder
fromLazyText = foldMap fromText . L.toChunks

fromString :: String -> Builder
fromString = Data.String.fromString

flush :: Builder
flush = Builder Bytes.flush
