{-# LANGUAGE DefaultSignatures #-}

-- | Pseudo-random values.
module System.Random
  ( RandomGen (..), StdGen, mkStdGen, initStdGen, Random (..), Uniform, uniform, UniformRange, uniformR
  , getStdRandom, getStdGen, setStdGen, newStdGen, randomIO, randomRIO
  ) where

import Control.Monad.IO.Class
import Data.Bifunctor (first)
import Data.Bits
import Data.Char (chr, ord)
import Data.IORef
import Data.Int
import Data.Tuple (swap)
import Data.Word
import System.IO.Unsafe (unsafePerformIO)
import System.Random.Generator
import System.Random.SplitMix (initSMGen)

class Uniform a where
  uniform :: RandomGen g => g -> (a, g)

-- | The bounds are included, and may come in either order.
class UniformRange a where
  uniformR :: RandomGen g => (a, a) -> g -> (a, g)

class Random a where
  randomR :: RandomGen g => (a, a) -> g -> (a, g)
  default randomR :: (RandomGen g, UniformRange a) => (a, a) -> g -> (a, g)
  randomR = uniformR

  random :: RandomGen g => g -> (a, g)
  default random :: (RandomGen g, Uniform a) => g -> (a, g)
  random = uniform

  randomRs :: RandomGen g => (a, a) -> g -> [a]
  randomRs = stream . randomR

  randoms :: RandomGen g => g -> [a]
  randoms = stream random

stream :: (g -> (a, g)) -> g -> [a]
stream draw g = case draw g of (!x, after) -> x : stream draw after

converting :: (a -> b) -> (a, g) -> (b, g)
converting f (x, g) = let !y = f x in (y, g)

-- | Adds to the lesser bound an offset, which is drawn up to a limit.
ranged :: (Integral a, Integral w) => (w -> g -> (w, g)) -> (a, a) -> g -> (a, g)
ranged draw (a, b) g
  | a == b = (a, g)
  | otherwise =
      converting (\offset -> min a b + fromIntegral offset) (draw (fromIntegral (max a b) - fromIntegral (min a b)) g)

-- | Draws for a narrow signed type, by masking and trying again.
masked :: RandomGen g => Word32 -> g -> (Word32, g)
masked limit = converting fromIntegral . genWord64R (fromIntegral limit)

integerUpTo :: RandomGen g => Integer -> g -> (Integer, g)
integerUpTo limit start
  | limit < bit 64 = converting toInteger (genWord64R (fromInteger limit) start)
  | otherwise = attempt start
  where
    wordCount = length (takeWhile (> 0) (iterate (`shiftR` 64) (limit + 1)))
    modulus = bit (64 * wordCount)
    append (value, g) = converting (\w -> shiftL value 64 .|. toInteger w) (genWord64 g)
    attempt g = case iterate append (0, g) !! wordCount of
      (value, after) -> case (value * (limit + 1)) `divMod` modulus of
        (result, excess) -> if excess < modulus `mod` (limit + 1) then attempt after else (result, after)

interpolated :: (RealFloat a, Integral w, Bounded w) => (g -> (w, g)) -> (a, a) -> g -> (a, g)
interpolated draw (a, b) g
  | a == b = (a, g)
  | isInfinite a || isInfinite b = (a + b, g)
  | otherwise =
      converting (\w -> let x = fromIntegral w / fromIntegral (maxBound `asTypeOf` w) in x * a + (1 - x) * b) (draw g)

instance Uniform Bool where uniform = converting odd . genWord8
instance Uniform Char where uniform = uniformR (minBound, maxBound)
instance Uniform Int where uniform = converting fromIntegral . genWord64
instance Uniform Int8 where uniform = converting fromIntegral . genWord8
instance Uniform Int16 where uniform = converting fromIntegral . genWord16
instance Uniform Int32 where uniform = converting fromIntegral . genWord32
instance Uniform Int64 where uniform = converting fromIntegral . genWord64
instance Uniform Word where uniform = converting fromIntegral . genWord64
instance Uniform Word8 where uniform = genWord8
instance Uniform Word16 where uniform = genWord16
instance Uniform Word32 where uniform = genWord32
instance Uniform Word64 where uniform = genWord64

instance UniformRange Bool where uniformR (a, b) g = if a == b then (a, g) else uniform g
instance UniformRange Char where uniformR (a, b) = converting chr . ranged genWord32R (ord a, ord b)
instance UniformRange Float where uniformR = interpolated genWord32
instance UniformRange Double where uniformR = interpolated genWord64
instance UniformRange Integer where uniformR = ranged integerUpTo
instance UniformRange Int where uniformR = ranged genWord64R
instance UniformRange Int8 where uniformR = ranged masked
instance UniformRange Int16 where uniformR = ranged masked
instance UniformRange Int32 where uniformR = ranged masked
instance UniformRange Int64 where uniformR = ranged genWord64R
instance UniformRange Word where uniformR = ranged genWord64R
instance UniformRange Word8 where uniformR = ranged genWord32R
instance UniformRange Word16 where uniformR = ranged genWord32R
instance UniformRange Word32 where uniformR = ranged genWord32R
instance UniformRange Word64 where uniformR = ranged genWord64R

instance Random Bool
instance Random Char
instance Random Int
instance Random Int8
instance Random Int16
instance Random Int32
instance Random Int64
instance Random Word
instance Random Word8
instance Random Word16
instance Random Word32
instance Random Word64
instance Random Integer where random = converting (toInteger :: Int -> Integer) . random
instance Random Float where random = uniformR (0, 1)
instance Random Double where random = uniformR (0, 1)

instance (Random a, Random b) => Random (a, b) where
  random = both random random
  randomR ((a, b), (c, d)) = both (randomR (a, c)) (randomR (b, d))

instance (Random a, Random b, Random c) => Random (a, b, c) where
  random = first (\(a, (b, c)) -> (a, b, c)) . random
  randomR ((a, b, c), (d, e, f)) = first (\(x, (y, z)) -> (x, y, z)) . randomR ((a, (b, c)), (d, (e, f)))

both :: (g -> (a, g)) -> (g -> (b, g)) -> g -> ((a, b), g)
both drawFirst drawSecond g = case drawFirst g of (a, after) -> first (a,) (drawSecond after)

initStdGen :: MonadIO m => m StdGen
initStdGen = liftIO (StdGen <$> initSMGen)

globalGenerator :: IORef StdGen
globalGenerator = unsafePerformIO (initStdGen >>= newIORef)
{-# NOINLINE globalGenerator #-}

getStdRandom :: MonadIO m => (StdGen -> (a, StdGen)) -> m a
getStdRandom draw = liftIO (atomicModifyIORef' globalGenerator (swap . draw))

getStdGen, newStdGen :: MonadIO m => m StdGen
getStdGen = liftIO (readIORef globalGenerator)
newStdGen = getStdRandom (swap . split)

setStdGen :: MonadIO m => StdGen -> m ()
setStdGen = liftIO . writeIORef globalGenerator

randomIO :: (Random a, MonadIO m) => m a
randomIO = getStdRandom random

randomRIO :: (Random a, MonadIO m) => (a, a) -> m a
randomRIO = getStdRandom . randomR
