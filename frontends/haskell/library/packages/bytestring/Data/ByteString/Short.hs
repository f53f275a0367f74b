-- | Byte strings that never share their memory with a longer one.
module Data.ByteString.Short (ShortByteString, toShort, fromShort, pack, unpack, empty, null, length, index) where

import qualified Data.ByteString as S
import Data.String (IsString)
import Data.Word (Word8)
import Prelude hiding (length, null)

newtype ShortByteString = Short {fromShort :: S.ByteString} deriving (Eq, Ord, Semigroup, Monoid, IsString)

instance Show ShortByteString where
  showsPrec precedence = showsPrec precedence . fromShort

toShort :: S.ByteString -> ShortByteString
toShort = Short . S.copy

pack :: [Word8] -> ShortByteString
pack = toShort . S.pack

unpack :: ShortByteString -> [Word8]
unpack = S.unpack . fromShort

empty :: ShortByteString
empty = mempty

null :: ShortByteString -> Bool
null = S.null . fromShort

length :: ShortByteString -> Int
length = S.length . fromShort

index :: ShortByteString -> Int -> Word8
index = S.index . fromShort
