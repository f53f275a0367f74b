{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | A text as an array of UTF-8, an offset and a size in bytes.
module Data.Text.Internal (Text (Text), StrictText, text, textP, safe, empty, append, pack) where

import Data.ByteString.Internal.Slice (Slice (..))
import Data.Text (StrictText, Text, append, empty, pack)
import Data.Text.Array (Array, ByteArray (..))
import qualified Data.Text.Internal.Type as Packed
import qualified Hsc.Unboxed.State as Raw

pattern Text :: Array -> Int -> Int -> Text
pattern Text array start count <- Packed.Text (Slice (ByteArray . Raw.ByteArray -> array) start count)
  where Text (ByteArray (Raw.ByteArray bytes)) start count = Packed.Text (Slice bytes start count)
{-# COMPLETE Text #-}

text, textP :: Array -> Int -> Int -> Text
text array start count = if count == 0 then empty else Text array start count
textP = text

-- | Replaces a surrogate.
safe :: Char -> Char
safe c = if c >= '\xD800' && c <= '\xDFFF' then '\xFFFD' else c
