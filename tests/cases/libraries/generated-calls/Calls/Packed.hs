-- | Arguments and descriptions for the types of bytestring, text and vector. Each argument is a slice of a larger one.
module Calls.Packed () where

import Calls.Base
import qualified Data.ByteString as B
import Data.ByteString.Builder (Builder, lazyByteString, toLazyByteString)
import qualified Data.ByteString.Char8 as C
import qualified Data.ByteString.Lazy as L
import qualified Data.ByteString.Short as Short
import qualified Data.Text as T
import Data.Text.Encoding (encodeUtf8)
import Data.Text.Encoding.Error (UnicodeException)
import qualified Data.Text.Lazy as LT
import qualified Data.Text.Lazy.Builder as LT
import qualified Data.Vector as V
import qualified Data.Vector.Unboxed as U

instance Arbitrary B.ByteString where
  arbitrary = B.drop 1 <$> oneOf [B.pack <$> arbitrary, C.pack <$> arbitrary, encodeUtf8 <$> arbitrary]
instance Arbitrary L.ByteString where arbitrary = L.fromChunks <$> (take <$> below 4 <*> arbitrary)
instance Arbitrary Short.ShortByteString where arbitrary = Short.toShort <$> arbitrary
instance Arbitrary Builder where arbitrary = lazyByteString <$> arbitrary
instance Arbitrary T.Text where arbitrary = T.drop 1 . T.pack <$> arbitrary
instance Arbitrary LT.Text where arbitrary = LT.fromChunks <$> (take <$> below 4 <*> arbitrary)
instance Arbitrary LT.Builder where arbitrary = LT.fromLazyText <$> arbitrary
instance Arbitrary a => Arbitrary (V.Vector a) where arbitrary = V.drop 1 . V.fromList <$> several arbitrary
instance (U.Unbox a, Arbitrary a) => Arbitrary (U.Vector a) where
  arbitrary = U.drop 1 . U.fromList <$> several arbitrary

instance Viewed B.ByteString where view _ = atom
instance Viewed L.ByteString where view _ = atom . L.take 200
instance Viewed Short.ShortByteString where view _ = atom
instance Viewed Builder where view _ = atom . toLazyByteString
instance Viewed T.Text where view _ = atom
instance Viewed LT.Text where view _ = atom . LT.take 200
instance Viewed LT.Builder where view _ = atom
instance Viewed UnicodeException where view _ _ = View "UnicodeException" []
instance Viewed a => Viewed (V.Vector a) where view seed v = V.length v `seq` view seed (V.toList v)
instance (U.Unbox a, Viewed a) => Viewed (U.Vector a) where view seed v = U.length v `seq` view seed (U.toList v)
