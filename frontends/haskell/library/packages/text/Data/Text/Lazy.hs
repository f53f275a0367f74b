{-# LANGUAGE CPP #-}

-- | Lazy Unicode text, in packed chunks.
module Data.Text.Lazy
  ( Text, LazyText
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "TextNames.inc"
  , fromStrict, toStrict, fromChunks, toChunks, foldrChunks, foldlChunks, repeat, cycle, iterate
  ) where

#define STRING Text
#define ELEMENT Char
#define COUNT Int64
#define MODULE "Data.Text.Lazy"
#define EMPTY "input"
#define BREAK_SUBSTRING breakOn

#include "Imports.inc"
import Data.Int (Int64)
import qualified Data.Text as S
import Data.Text.Internal.Case
import Data.Text.Internal.Lazy hiding (empty)

#include "Lazy.inc"
#include "Common.inc"
#include "Lines.inc"
#include "Text.inc"

eachChunk :: (S.Text -> S.Text) -> Text -> Text
eachChunk f = foldrChunks (chunk . f) Empty

iterate :: (Char -> Char) -> Char -> Text
iterate f = pack . List.iterate f

-- | Joins a prefix of the first text to what follows it there.
prefixExtendedIn :: Text -> Text -> Text -> Text
prefixExtendedIn _ = (<>)

replicate :: Int64 -> Text -> Text
replicate times text = if null text then empty else concat (List.replicate (fromIntegral times) text)
