{-# LANGUAGE CPP, MagicHash, PatternSynonyms, ViewPatterns #-}

-- | Strict, packed Unicode text.
module Data.Text
  ( Text, StrictText
#include "WholeNames.inc"
#include "ElementNames.inc"
#include "TextNames.inc"
  , unpackCString#, measureOff, pattern Empty, pattern (:<), pattern (:>)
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
import Hsc.Unboxed (Addr#)
import Hsc.Unboxed.Address (unpackCStringUtf8#)

codec :: Codec Char
codec = utf8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Lines.inc"
#include "Text.inc"

eachChunk :: (Text -> Text) -> Text -> Text
eachChunk = id

-- | Joins a prefix of the first text to what follows it there.
prefixExtendedIn :: Text -> Text -> Text -> Text
prefixExtendedIn (Text whole) (Text prefix) (Text more) = Text (before (size prefix + size more) whole)

replicate :: Int -> Text -> Text
replicate times (Text slice) = Text (repeatSlice times slice)

-- | The size in bytes of so many characters or, if there are fewer, minus how many there are.
measureOff :: Int -> Text -> Int
measureOff wanted text = case take wanted text of
  front@(Text slice) -> if length front < wanted then negate (length front) else size slice

pattern Empty :: Text
pattern Empty <- (null -> True) where Empty = empty

pattern (:<) :: Char -> Text -> Text
pattern c :< rest <- (uncons -> Just (c, rest)) where c :< rest = cons c rest

pattern (:>) :: Text -> Char -> Text
pattern rest :> c <- (unsnoc -> Just (rest, c)) where rest :> c = snoc rest c

infixr 5 :<
infixl 5 :>
{-# COMPLETE Empty, (:<) #-}
{-# COMPLETE Empty, (:>) #-}


unpackCString# :: Addr# -> Text
unpackCString# = pack . unpackCStringUtf8#
