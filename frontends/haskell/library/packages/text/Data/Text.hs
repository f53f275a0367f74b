{-# LANGUAGE CPP #-}

-- | Strict, packed Unicode text.
module Data.Text
  ( Text, StrictText
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "TextNames.inc"
  , isAscii, show
  ) where

#define STRING Text
#define ELEMENT Char
#define COUNT Int
#define MODULE "Data.Text"
#define EMPTY "input"

#include "Imports.inc"
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.Text.Internal.Case
import Data.Text.Internal.Type

codec :: Codec Char
codec = utf8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Lines.inc"
#include "Text.inc"

eachChunk :: (Text -> Text) -> Text -> Text
eachChunk = id

isAscii :: Text -> Bool
isAscii = all (< '\x80')

show :: Show a => a -> Text
show x = pack (shows x "")
