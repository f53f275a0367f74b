-- | Text built from pieces, at a constant cost for each concatenation.
module Data.Text.Lazy.Builder
  ( Builder, toLazyText, toLazyTextWith, singleton, fromText, fromLazyText, fromString, flush
  ) where

import qualified Data.ByteString.Internal.Builder as Bytes
import Data.ByteString.Internal.Utf8
import Data.Ord (comparing)
import qualified Data.String
import Data.Text.Internal.Type
import qualified Data.Text.Lazy as L

newtype Builder = Builder Bytes.Builder deriving (Semigroup, Monoid, Data.String.IsString)

instance Eq Builder where x == y = compare x y == EQ
instance Ord Builder where compare = comparing toLazyText
instance Show Builder where showsPrec precedence = showsPrec precedence . toLazyText

toLazyText :: Builder -> L.Text
toLazyText (Builder builder) = L.fromChunks (map Text (Bytes.runBuilder builder))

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
