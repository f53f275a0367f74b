-- | Encodings of single values, from which builders are made.
module Data.ByteString.Builder.Prim
  ( BoundedPrim, FixedPrim, emptyB, emptyF, (>*<), (>$<), eitherB, condB, liftFixedToBounded
  , primBounded, primMapListBounded, primUnfoldrBounded, primMapByteStringBounded, primMapLazyByteStringBounded
  , primFixed, primMapListFixed, primUnfoldrFixed, primMapByteStringFixed, primMapLazyByteStringFixed
  , char7, char8, floatBE, floatLE, floatHexFixed, doubleBE, doubleLE, doubleHexFixed, int8, int8HexFixed, int16BE
  , int16LE, int16HexFixed, int32BE, int32LE, int32HexFixed, int64BE, int64LE, int64HexFixed, word8, word8HexFixed
  , word16BE, word16LE, word16HexFixed, word32BE, word32LE, word32HexFixed, word64BE, word64LE, word64HexFixed
  , charUtf8, intDec, wordDec, wordHex, int8Dec, int16Dec, int32Dec, int64Dec, word8Dec, word8Hex, word16Dec
  , word16Hex, word32Dec, word32Hex, word64Dec, word64Hex
  , intHost, int16Host, int32Host, int64Host, wordHost, word16Host, word32Host, word64Host, floatHost, doubleHost
  ) where

import qualified Data.ByteString as S
import Data.ByteString.Builder (Builder)
import qualified Data.ByteString.Builder as B
import qualified Data.ByteString.Builder.Extra as B
import qualified Data.ByteString.Lazy as L
import Data.Functor.Contravariant (Contravariant (..), (>$<))
import Data.Int
import Data.List (unfoldr)
import Data.Word

infixr 5 >*<

-- | The first parameter only says whether the size is 'Fixed' or 'Variable'.
newtype Prim size a = Prim (a -> Builder)

data Fixed
data Variable

type FixedPrim = Prim Fixed
type BoundedPrim = Prim Variable

instance Contravariant (Prim size) where
  contramap f (Prim encode) = Prim (encode . f)

(>*<) :: Prim size a -> Prim size b -> Prim size (a, b)
Prim first >*< Prim second = Prim (\(a, b) -> first a <> second b)

emptyF :: FixedPrim a
emptyF = Prim mempty

emptyB :: BoundedPrim a
emptyB = Prim mempty

eitherB :: BoundedPrim a -> BoundedPrim b -> BoundedPrim (Either a b)
eitherB (Prim left) (Prim right) = Prim (either left right)

condB :: (a -> Bool) -> BoundedPrim a -> BoundedPrim a -> BoundedPrim a
condB test (Prim yes) (Prim no) = Prim (\x -> if test x then yes x else no x)

liftFixedToBounded :: FixedPrim a -> BoundedPrim a
liftFixedToBounded (Prim encode) = Prim encode

primBounded :: BoundedPrim a -> a -> Builder
primBounded (Prim encode) = encode

primMapListBounded :: BoundedPrim a -> [a] -> Builder
primMapListBounded = foldMap . primBounded

primUnfoldrBounded :: BoundedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrBounded prim step = primMapListBounded prim . unfoldr step

primMapByteStringBounded :: BoundedPrim Word8 -> S.ByteString -> Builder
primMapByteStringBounded prim = primMapListBounded prim . S.unpack

primMapLazyByteStringBounded :: BoundedPrim Word8 -> L.ByteString -> Builder
primMapLazyByteStringBounded prim = primMapListBounded prim . L.unpack

primFixed :: FixedPrim a -> a -> Builder
primFixed = primBounded . liftFixedToBounded

primMapListFixed :: FixedPrim a -> [a] -> Builder
primMapListFixed = primMapListBounded . liftFixedToBounded

primUnfoldrFixed :: FixedPrim b -> (a -> Maybe (b, a)) -> a -> Builder
primUnfoldrFixed = primUnfoldrBounded . liftFixedToBounded

primMapByteStringFixed :: FixedPrim Word8 -> S.ByteString -> Builder
primMapByteStringFixed = primMapByteStringBounded . liftFixedToBounded

primMapLazyByteStringFixed :: FixedPrim Word8 -> L.ByteString -> Builder
primMapLazyByteStringFixed = primMapLazyByteStringBounded . liftFixedToBounded

char7, char8 :: FixedPrim Char
char7 = Prim B.char7
char8 = Prim B.char8

floatBE, floatLE, floatHexFixed :: FixedPrim Float
floatBE = Prim B.floatBE
floatLE = Prim B.floatLE
floatHexFixed = Prim B.floatHexFixed

doubleBE, doubleLE, doubleHexFixed :: FixedPrim Double
doubleBE = Prim B.doubleBE
doubleLE = Prim B.doubleLE
doubleHexFixed = Prim B.doubleHexFixed

int8, int8HexFixed :: FixedPrim Int8
int8 = Prim B.int8
int8HexFixed = Prim B.int8HexFixed

int16BE, int16LE, int16HexFixed :: FixedPrim Int16
int16BE = Prim B.int16BE
int16LE = Prim B.int16LE
int16HexFixed = Prim B.int16HexFixed

int32BE, int32LE, int32HexFixed :: FixedPrim Int32
int32BE = Prim B.int32BE
int32LE = Prim B.int32LE
int32HexFixed = Prim B.int32HexFixed

int64BE, int64LE, int64HexFixed :: FixedPrim Int64
int64BE = Prim B.int64BE
int64LE = Prim B.int64LE
int64HexFixed = Prim B.int64HexFixed

word8, word8HexFixed :: FixedPrim Word8
word8 = Prim B.word8
word8HexFixed = Prim B.word8HexFixed

word16BE, word16LE, word16HexFixed :: FixedPrim Word16
word16BE = Prim B.word16BE
word16LE = Prim B.word16LE
word16HexFixed = Prim B.word16HexFixed

word32BE, word32LE, word32HexFixed :: FixedPrim Word32
word32BE = Prim B.word32BE
word32LE = Prim B.word32LE
word32HexFixed = Prim B.word32HexFixed

word64BE, word64LE, word64HexFixed :: FixedPrim Word64
word64BE = Prim B.word64BE
word64LE = Prim B.word64LE
word64HexFixed = Prim B.word64HexFixed

charUtf8 :: BoundedPrim Char
charUtf8 = Prim B.charUtf8

intDec :: BoundedPrim Int
intDec = Prim B.intDec

wordDec, wordHex :: BoundedPrim Word
wordDec = Prim B.wordDec
wordHex = Prim B.wordHex

int8Dec :: BoundedPrim Int8
int8Dec = Prim B.int8Dec

int16Dec :: BoundedPrim Int16
int16Dec = Prim B.int16Dec

int32Dec :: BoundedPrim Int32
int32Dec = Prim B.int32Dec

int64Dec :: BoundedPrim Int64
int64Dec = Prim B.int64Dec

word8Dec, word8Hex :: BoundedPrim Word8
word8Dec = Prim B.word8Dec
word8Hex = Prim B.word8Hex

word16Dec, word16Hex :: BoundedPrim Word16
word16Dec = Prim B.word16Dec
word16Hex = Prim B.word16Hex

word32Dec, word32Hex :: BoundedPrim Word32
word32Dec = Prim B.word32Dec
word32Hex = Prim B.word32Hex

word64Dec, word64Hex :: BoundedPrim Word64
word64Dec = Prim B.word64Dec
word64Hex = Prim B.word64Hex

intHost :: FixedPrim Int
intHost = Prim B.intHost

int16Host :: FixedPrim Int16
int16Host = Prim B.int16Host

int32Host :: FixedPrim Int32
int32Host = Prim B.int32Host

int64Host :: FixedPrim Int64
int64Host = Prim B.int64Host

wordHost :: FixedPrim Word
wordHost = Prim B.wordHost

word16Host :: FixedPrim Word16
word16Host = Prim B.word16Host

word32Host :: FixedPrim Word32
word32Host = Prim B.word32Host

word64Host :: FixedPrim Word64
word64Host = Prim B.word64Host

floatHost :: FixedPrim Float
floatHost = Prim B.floatHost

doubleHost :: FixedPrim Double
doubleHost = Prim B.doubleHost
