{-# LANGUAGE DefaultSignatures #-}

-- | Types whose values can be numbered.
module System.Random.Finite (Finite (..), GFinite (..), Values (..)) where

import Data.Int
import Data.Void (Void)
import Data.Word
import GHC.Generics

-- | How many there are, and the one with each number.
data Values a = Values Integer (Integer -> a) deriving (Functor)

class Finite a where
  values :: Values a
  default values :: (Generic a, GFinite (Rep a)) => Values a
  values = to <$> genericValues

class GFinite f where
  genericValues :: Values (f p)

instance GFinite V1 where genericValues = Values 0 (\_ -> errorWithoutStackTrace "Finite: there are no values")
instance GFinite U1 where genericValues = Values 1 (const U1)
instance Finite a => GFinite (K1 i a) where genericValues = K1 <$> values
instance GFinite f => GFinite (M1 i c f) where genericValues = M1 <$> genericValues

instance (GFinite f, GFinite g) => GFinite (f :+: g) where
  genericValues = case (genericValues, genericValues) of
    (Values m left, Values n right) -> Values (m + n) (\i -> if i < m then L1 (left i) else R1 (right (i - m)))

instance (GFinite f, GFinite g) => GFinite (f :*: g) where
  genericValues = case (genericValues, genericValues) of
    (Values m left, Values n right) -> Values (m * n) (\i -> left (i `quot` n) :*: right (i `rem` n))

wrapping :: forall a. (Bounded a, Integral a) => Values a
wrapping = Values (toInteger (maxBound :: a) - toInteger (minBound :: a) + 1) fromInteger

instance Finite Char where values = Values 0x110000 (toEnum . fromInteger)
instance Finite Int where values = wrapping
instance Finite Int8 where values = wrapping
instance Finite Int16 where values = wrapping
instance Finite Int32 where values = wrapping
instance Finite Int64 where values = wrapping
instance Finite Word where values = wrapping
instance Finite Word8 where values = wrapping
instance Finite Word16 where values = wrapping
instance Finite Word32 where values = wrapping
instance Finite Word64 where values = wrapping
instance Finite Void
instance Finite ()
instance Finite Bool
instance Finite Ordering
instance Finite a => Finite (Maybe a)
instance (Finite a, Finite b) => Finite (Either a b)
instance (Finite a, Finite b) => Finite (a, b)
instance (Finite a, Finite b, Finite c) => Finite (a, b, c)
instance (Finite a, Finite b, Finite c, Finite d) => Finite (a, b, c, d)
instance (Finite a, Finite b, Finite c, Finite d, Finite e) => Finite (a, b, c, d, e)
instance (Finite a, Finite b, Finite c, Finite d, Finite e, Finite f) => Finite (a, b, c, d, e, f)
