{-# LANGUAGE CPP, TypeFamilies #-}

-- | The strict byte string, and its two views: bytes and Latin-1 characters.
module Data.ByteString.Internal.Type where

import Control.DeepSeq.Classes (NFData (..), rwhnf)
import Data.ByteString.Internal.Slice
import Data.String
import Hsc.Prim
import Hsc.Sized
#include "ListedData.inc"

newtype ByteString = ByteString Slice deriving (Eq, Ord, Semigroup, Monoid)

type StrictByteString = ByteString

word8Codec :: Codec Word8
word8Codec = byteCodec Word8 fromIntegral

char8Codec :: Codec Char
char8Codec = byteCodec unsafeChr ord

packChars :: String -> ByteString
packChars text = ByteString (encodeAll char8Codec 32 text)

unpackChars :: ByteString -> String
unpackChars (ByteString slice) = decodeAll char8Codec slice

instance IsString ByteString where
  fromString = packChars

instance Show ByteString where
  showsPrec precedence = showsPrec precedence . unpackChars

instance Read ByteString where
  readsPrec precedence text = [(packChars x, rest) | (x, rest) <- readsPrec precedence text]

instance NFData ByteString where
  rnf = rwhnf

instance Literal.IsList ByteString where
  type Item ByteString = Word8
  fromList = ByteString . encodeAll word8Codec 32
  toList (ByteString slice) = decodeAll word8Codec slice

LISTED_DATA(ByteString, "Data.ByteString.ByteString")
