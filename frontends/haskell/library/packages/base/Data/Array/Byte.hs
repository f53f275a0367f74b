{-# LANGUAGE MagicHash, TypeFamilies #-}

-- | Arrays of bytes.
module Data.Array.Byte (ByteArray (..), MutableByteArray (..)) where

import Data.List (intercalate)
import Data.Word (Word8)
import GHC.IsList
import Hsc.Memory
import Hsc.Prim
import Hsc.Unboxed.State (ByteArray#, MutableByteArray#)
import qualified Hsc.Unboxed.State as Raw
import Numeric (showHex)

data ByteArray = ByteArray ByteArray#
data MutableByteArray s = MutableByteArray (MutableByteArray# s)

instance IsList ByteArray where
  type Item ByteArray = Word8
  toList (ByteArray raw) = map (Raw.indexPacked raw) [0 .. Raw.sizeofByteArray# raw - 1]
  fromList items = runIO $ do
    bytes <- newBytes (length items)
    sequence_ (zipWith (\at -> writeBytes8 bytes at . fromIntegral) [0 ..] items)
    ByteArray . Raw.ByteArray <$> freezeBytes bytes

instance Eq ByteArray where
  x == y = toList x == toList y

-- | A shorter array is less.
instance Ord ByteArray where
  compare x@(ByteArray a) y@(ByteArray b) =
    compare (Raw.sizeofByteArray# a, toList x) (Raw.sizeofByteArray# b, toList y)

instance Show ByteArray where
  show bytes =
    "[" ++ intercalate ", " [(if byte < 16 then "0x0" else "0x") ++ showHex byte "" | byte <- toList bytes] ++ "]"

instance Semigroup ByteArray where
  x <> y = fromList (toList x ++ toList y)

instance Monoid ByteArray where
  mempty = fromList []

instance Eq (MutableByteArray s) where
  MutableByteArray a == MutableByteArray b = sameObject a b
