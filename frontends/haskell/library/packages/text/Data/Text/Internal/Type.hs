{-# LANGUAGE CPP, TypeFamilies #-}

-- | The strict text: a slice of valid UTF-8, whose order is that of its code points.
module Data.Text.Internal.Type (Text (..), StrictText, characters) where

import Control.DeepSeq.Classes (NFData (..), rwhnf)
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.String
import Text.Printf (PrintfArg (..), formatString)
#include "ListedData.inc"

newtype Text = Text Slice deriving (Eq, Ord, Semigroup, Monoid)

type StrictText = Text

characters :: Text -> String
characters (Text slice) = decodeAll utf8Codec slice

instance IsString Text where
  fromString text = Text (encodeAll utf8Codec 32 text)
  {-# NOINLINE fromString #-}

instance Show Text where
  showsPrec precedence = showsPrec precedence . characters

instance Read Text where
  readsPrec precedence text = [(fromString x, rest) | (x, rest) <- readsPrec precedence text]

instance PrintfArg Text where
  formatArg = formatString . characters

instance NFData Text where
  rnf = rwhnf

instance Literal.IsList Text where
  type Item Text = Char
  fromList = fromString
  toList = characters

LISTED_DATA(Text, "Data.Text.Text")
