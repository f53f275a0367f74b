-- | The builder of text, which is one of bytes that holds valid UTF-8.
module Data.Text.Internal.Builder where

import qualified Data.ByteString.Internal.Builder as Bytes
import Data.Ord (comparing)
import Data.String (IsString)
import Data.Text.Internal.Lazy (fromChunks)
import qualified Data.Text.Internal.Lazy as L
import Data.Text.Internal.Type

newtype Builder = Builder Bytes.Builder deriving (Semigroup, Monoid, IsString)

instance Eq Builder where x == y = compare x y == EQ
instance Ord Builder where compare = comparing toLazyText
instance Show Builder where showsPrec precedence = showsPrec precedence . toLazyText

toLazyText :: Builder -> L.Text
toLazyText (Builder builder) = fromChunks (map Text (Bytes.runBuilder builder))
