{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}

-- | The lazy byte string, with its constructors.
module Data.ByteString.Lazy.Internal where

import Control.DeepSeq.Classes (NFData (..))
import Data.ByteString.Internal.Slice (size, stripSlice)
import qualified Data.ByteString.Internal.Type as S
import Data.String
import Data.Word (Word8)
import Hsc.Base (build)
#include "ListedData.inc"

#define STRING ByteString
#define NAME "Data.ByteString.Lazy.ByteString"
#define INVARIANT invariant
#include "LazyType.inc"

type LazyByteString = ByteString

characters :: S.ByteString -> String
characters = S.unpackChars

checkInvariant :: ByteString -> ByteString
checkInvariant = foldrChunks check Empty
  where check part = if part == mempty then errorWithoutStackTrace "Data.ByteString.Lazy: empty chunk" else Chunk part

packBytes :: [Word8] -> ByteString
packBytes = Literal.fromList

unpackBytes :: ByteString -> [Word8]
unpackBytes = Literal.toList

packChars :: String -> ByteString
packChars = fromString

unpackChars :: ByteString -> String
unpackChars = concatMap characters . toChunks
