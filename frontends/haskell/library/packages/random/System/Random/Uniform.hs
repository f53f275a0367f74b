{-# LANGUAGE CPP, DefaultSignatures, UndecidableInstances #-}

-- | Uniform distributions, drawn from a generator in a monad.
module System.Random.Uniform
  ( StatefulGen (..), StateGenM (..), applyStateGen, Uniform (..), UniformRange (..), uniform, uniformR, fraction
  , uniformViaFiniteM, bytesFrom
  ) where

import Control.Monad (foldM, (<$!>))
import Control.Monad.State.Strict (MonadState (..), runState)
import Data.Bits
import Data.ByteString.Short (ShortByteString)
import Data.Char (chr, ord)
import Data.Int
import Data.Word
import Foreign.C.Types
import GHC.Generics
import Numeric.Natural (Natural)
import System.Random.Finite
import System.Random.Generator

class Monad m => StatefulGen g m where
  uniformWord8 :: g -> m Word8
  uniformWord8 = converting fromIntegral . uniformWord32

  uniformWord16 :: g -> m Word16
  uniformWord16 = converting fromIntegral . uniformWord32

  uniformWord32 :: g -> m Word32
  uniformWord32 = converting fromIntegral . uniformWord64

  uniformWord64 :: g -> m Word64
  uniformWord64 g = liftA2 (\low high -> shiftL high 32 .|. low) half half
    where half = fromIntegral <$> uniformWord32 g

  uniformWord32R :: Word32 -> g -> m Word32
  uniformWord32R limit = maskedUpTo limit . uniformWord32

  uniformWord64R :: Word64 -> g -> m Word64
  uniformWord64R limit = maskedUpTo limit . uniformWord64

  uniformShortByteString :: Int -> g -> m ShortByteString
  uniformShortByteString size = bytesFrom size . uniformWord64

bytesFrom :: Monad m => Int -> m Word64 -> m ShortByteString
bytesFrom size draw = firstBytes size <$> mapM (const draw) [1, 9 .. size]

maskedUpTo :: (Monad m, FiniteBits w, Bounded w, Integral w) => w -> m w -> m w
maskedUpTo limit draw = draw >>= \w -> if w .&. mask > limit then maskedUpTo limit draw else pure (w .&. mask)
  where mask = shiftR maxBound (countLeadingZeros (limit .|. 1))

-- | Stands for the generator that is the monad's state.
data StateGenM g = StateGenM

applyStateGen :: MonadState g m => (g -> (a, g)) -> StateGenM g -> m a
applyStateGen draw _ = state draw

instance (RandomGen g, MonadState g m) => StatefulGen (StateGenM g) m where
#define APPLY applyStateGen
#include "StatefulGen.inc"

class Uniform a where
  uniformM :: StatefulGen g m => g -> m a
  default uniformM :: (StatefulGen g m, Generic a, GenericUniform (Rep a)) => g -> m a
  uniformM = fmap to . genericUniformM

class GenericUniform f where
  genericUniformM :: StatefulGen g m => g -> m (f p)

instance GenericUniform U1 where genericUniformM _ = pure U1
instance Uniform a => GenericUniform (K1 i a) where genericUniformM = fmap K1 . uniformM
instance GenericUniform f => GenericUniform (M1 i c f) where genericUniformM = fmap M1 . genericUniformM
instance (GFinite f, GFinite g) => GenericUniform (f :+: g) where genericUniformM = drawFrom genericValues

instance (GenericUniform f, GenericUniform g) => GenericUniform (f :*: g) where
  genericUniformM g = (:*:) <$> genericUniformM g <*> genericUniformM g

drawFrom :: StatefulGen g m => Values a -> g -> m a
drawFrom (Values count at) = fmap at . integerUpTo (count - 1)

uniformViaFiniteM :: (StatefulGen g m, Generic a, GFinite (Rep a)) => g -> m a
uniformViaFiniteM = fmap to . drawFrom genericValues

-- | The bounds are included, and may come in either order.
class UniformRange a where
  uniformRM :: StatefulGen g m => (a, a) -> g -> m a

uniform :: forall g a. (RandomGen g, Uniform a) => g -> (a, g)
uniform = runState (uniformM (StateGenM @g))

uniformR :: forall g a. (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
uniformR range = runState (uniformRM range (StateGenM @g))

converting :: Monad m => (a -> b) -> m a -> m b
converting = (<$!>)

-- | Adds to the lesser bound an offset, which is drawn up to a limit.
ranged :: (Monad m, Integral a, Integral w) => (w -> g -> m w) -> (a, a) -> g -> m a
ranged draw (a, b) g
  | a == b = pure a
  | otherwise = (\offset -> min a b + fromIntegral offset) <$!> draw (fromIntegral (max a b) - fromIntegral (min a b)) g

-- | Draws for a narrow signed type, by masking and trying again.
masked :: StatefulGen g m => Word32 -> g -> m Word32
masked limit = converting fromIntegral . uniformWord64R (fromIntegral limit)

integerUpTo :: StatefulGen g m => Integer -> g -> m Integer
integerUpTo limit g
  | limit < bit 64 = toInteger <$!> uniformWord64R (fromInteger limit) g
  | otherwise = attempt
  where
    places = takeWhile (> 0) (iterate (`shiftR` 64) (limit + 1))
    modulus = bit (64 * length places)
    attempt = do
      value <- foldM (\high _ -> (\w -> shiftL high 64 .|. toInteger w) <$!> uniformWord64 g) 0 places
      let (result, excess) = (value * (limit + 1)) `divMod` modulus
      if excess < modulus `mod` (limit + 1) then attempt else pure result

-- | From 0 to 1, both included.
fraction :: (Fractional a, Integral w, Bounded w) => w -> a
fraction w = fromIntegral w / fromIntegral (maxBound `asTypeOf` w)

interpolated :: (Monad m, RealFloat a, Integral w, Bounded w) => (g -> m w) -> (a, a) -> g -> m a
interpolated draw (a, b) g
  | a == b = pure a
  | isInfinite a || isInfinite b = pure (a + b)
  | otherwise = (\x -> x * a + (1 - x) * b) . fraction <$!> draw g

instance Uniform Bool where uniformM = converting odd . uniformWord8
instance Uniform Char where uniformM = uniformRM (minBound, maxBound)
instance Uniform Int where uniformM = converting fromIntegral . uniformWord64
instance Uniform Int8 where uniformM = converting fromIntegral . uniformWord8
instance Uniform Int16 where uniformM = converting fromIntegral . uniformWord16
instance Uniform Int32 where uniformM = converting fromIntegral . uniformWord32
instance Uniform Int64 where uniformM = converting fromIntegral . uniformWord64
instance Uniform Word where uniformM = converting fromIntegral . uniformWord64
instance Uniform Word8 where uniformM = uniformWord8
instance Uniform Word16 where uniformM = uniformWord16
instance Uniform Word32 where uniformM = uniformWord32
instance Uniform Word64 where uniformM = uniformWord64

instance UniformRange Bool where uniformRM (a, b) g = if a == b then pure a else uniformM g
instance UniformRange Char where
  -- Unlike the numbers, it draws even from a range of one.
  uniformRM (a, b) = converting above . uniformWord32R (fromIntegral (abs (ord a - ord b)))
    where above offset = chr (ord (min a b) + fromIntegral offset)
instance UniformRange Float where uniformRM = interpolated uniformWord32
instance UniformRange Double where uniformRM = interpolated uniformWord64
instance UniformRange Integer where uniformRM = ranged integerUpTo
instance UniformRange Int where uniformRM = ranged uniformWord64R
instance UniformRange Int8 where uniformRM = ranged masked
instance UniformRange Int16 where uniformRM = ranged masked
instance UniformRange Int32 where uniformRM = ranged masked
instance UniformRange Int64 where uniformRM = ranged uniformWord64R
instance UniformRange Word where uniformRM = ranged uniformWord64R
instance UniformRange Word8 where uniformRM = ranged uniformWord32R
instance UniformRange Word16 where uniformRM = ranged uniformWord32R
instance UniformRange Word32 where uniformRM = ranged uniformWord32R
instance UniformRange Word64 where uniformRM = ranged uniformWord64R
instance UniformRange Natural where uniformRM = ranged integerUpTo
instance UniformRange () where uniformRM _ _ = pure ()

instance Uniform ()
instance (Uniform a, Uniform b) => Uniform (a, b)
instance (Uniform a, Uniform b, Uniform c) => Uniform (a, b, c)
instance (Uniform a, Uniform b, Uniform c, Uniform d) => Uniform (a, b, c, d)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e) => Uniform (a, b, c, d, e)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f) => Uniform (a, b, c, d, e, f)
instance (Uniform a, Uniform b, Uniform c, Uniform d, Uniform e, Uniform f, Uniform g) => Uniform (a, b, c, d, e, f, g)

#define C_TYPE(T) \
  instance Uniform T where { uniformM = fmap T . uniformM }; \
  instance UniformRange T where uniformRM (T a, T b) = fmap T . uniformRM (a, b)
#include "CIntegers.inc"

instance UniformRange CFloat where uniformRM (CFloat a, CFloat b) = fmap CFloat . uniformRM (a, b)
instance UniformRange CDouble where uniformRM (CDouble a, CDouble b) = fmap CDouble . uniformRM (a, b)
