-- | Bitwise operations.
module Data.Bits
  ( Bits (..), FiniteBits (..), bitDefault, testBitDefault, popCountDefault, toIntegralSized, oneBits
  , (.^.), (.>>.), (.<<.), (!>>.), (!<<.), And (..), Ior (..), Xor (..), Iff (..)
  ) where

import Hsc.Bits

infixl 6 .^.
infixl 8 .>>., .<<., !>>., !<<.

toIntegralSized :: (Integral a, Integral b, Bits a, Bits b) => a -> Maybe b
toIntegralSized x
  | (x >= 0 || isSigned converted) && toInteger converted == toInteger x = Just converted
  | otherwise = Nothing
  where
    converted = fromIntegral x

oneBits :: FiniteBits a => a
oneBits = complement zeroBits

(.^.) :: Bits a => a -> a -> a
(.^.) = xor

(.>>.), (.<<.), (!>>.), (!<<.) :: Bits a => a -> Int -> a
(.>>.) = shiftR
(.<<.) = shiftL
(!>>.) = unsafeShiftR
(!<<.) = unsafeShiftL

newtype And a = And {getAnd :: a} deriving (Eq, Show, Read, Bounded, Enum, Bits, FiniteBits)
newtype Ior a = Ior {getIor :: a} deriving (Eq, Show, Read, Bounded, Enum, Bits, FiniteBits)
newtype Xor a = Xor {getXor :: a} deriving (Eq, Show, Read, Bounded, Enum, Bits, FiniteBits)
newtype Iff a = Iff {getIff :: a} deriving (Eq, Show, Read, Bounded, Enum, Bits, FiniteBits)

instance Bits a => Semigroup (And a) where
  (<>) = (.&.)

instance FiniteBits a => Monoid (And a) where
  mempty = oneBits

instance Bits a => Semigroup (Ior a) where
  (<>) = (.|.)

instance Bits a => Monoid (Ior a) where
  mempty = zeroBits

instance Bits a => Semigroup (Xor a) where
  (<>) = xor

instance Bits a => Monoid (Xor a) where
  mempty = zeroBits

instance FiniteBits a => Semigroup (Iff a) where
  x <> y = complement (xor x y)

instance FiniteBits a => Monoid (Iff a) where
  mempty = oneBits
