{-# LANGUAGE CPP, DerivingVia, MagicHash, PatternSynonyms, TypeFamilies, ViewPatterns #-}

-- | Short byte strings, with their arrays.
module Data.ByteString.Short.Internal
  ( ShortByteString (SBS), toShort, fromShort, unsafeIndex, createFromPtr, copyToPtr
  , singleton, pack, unpack, cons, snoc, head, uncons, unsnoc, last, map, empty, append, tail, init, null, length
  , reverse, intercalate, concat, foldl, foldl', foldl1, foldl1', foldr, foldr', foldr1, any, all, unfoldr, unfoldrN
  , take, takeEnd, drop, dropEnd, splitAt, takeWhile, takeWhileEnd, dropWhile, dropWhileEnd, span, break
  , stripPrefix, stripSuffix, isPrefixOf, isSuffixOf, isInfixOf, breakSubstring, isValidUtf8
  , elem, find, filter, partition, index, findIndex, replicate, foldr1', spanEnd, breakEnd, split, splitWith
  , indexMaybe, (!?), count, elemIndex, elemIndices, findIndices
  , packCString, packCStringLen, useAsCString, useAsCStringLen
  ) where

#define STRING ShortByteString
#define ELEMENT Word8
#define COUNT Int
#define MODULE "Data.ByteString.Short"
#define EMPTY "ShortByteString"
#include "Imports.inc"
import Control.DeepSeq.Classes (NFData)
import qualified Data.ByteString as S
import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Type
import Data.Coerce (coerce)
import Data.String (IsString)
import Data.Word (Word8)
import Foreign.C.String (CString, CStringLen)
import Foreign.Marshal.Utils (copyBytes)
import Foreign.Ptr (Ptr, castPtr)
import Hsc.Memory (newBytes)
import Hsc.Prim (bytesLength, runIO)
import Hsc.Unboxed.State (ByteArray# (..))
import Prelude (Read, Semigroup)
#include "ListedData.inc"

newtype ShortByteString = ShortByteString Slice
  deriving (Eq, Ord, Semigroup, Monoid, IsString, Show, Read, NFData) via ByteString

instance Literal.IsList ShortByteString where
  type Item ShortByteString = Word8
  fromList = pack
  toList = unpack

LISTED_DATA(ShortByteString, "Data.ByteString.Short.ShortByteString")

pattern SBS :: ByteArray# -> ShortByteString
pattern SBS array <- ShortByteString (ByteArray . wholeArray -> array)
  where SBS (ByteArray bytes) = ShortByteString (Slice bytes 0 (bytesLength bytes))
{-# COMPLETE SBS #-}

codec :: Codec Word8
codec = word8Codec

#include "Strict.inc"
#include "Common.inc"
#include "Bytes.inc"
#include "StrictBytes.inc"

toShort :: ByteString -> ShortByteString
toShort = copy . coerce

fromShort :: ShortByteString -> ByteString
fromShort = coerce

unsafeIndex :: ShortByteString -> Int -> Word8
unsafeIndex (ShortByteString slice) = decodeAt codec slice

isValidUtf8 :: ShortByteString -> Bool
isValidUtf8 = S.isValidUtf8 . fromShort

packCString :: CString -> IO ShortByteString
packCString = coerce S.packCString

packCStringLen :: CStringLen -> IO ShortByteString
packCStringLen = coerce S.packCStringLen

useAsCString :: ShortByteString -> (CString -> IO a) -> IO a
useAsCString = S.useAsCString . fromShort

useAsCStringLen :: ShortByteString -> (CStringLen -> IO a) -> IO a
useAsCStringLen = S.useAsCStringLen . fromShort

createFromPtr :: Ptr a -> Int -> IO ShortByteString
createFromPtr start total = packCStringLen (castPtr start, total)

copyToPtr :: ShortByteString -> Int -> Ptr a -> Int -> IO ()
copyToPtr string offset target total =
  useAsCStringLen (take total (drop offset string)) (uncurry (copyBytes (castPtr target)))
