{-# LANGUAGE CPP, DefaultSignatures #-}

-- | Pseudo-random values.
module System.Random
  ( RandomGen (..), StdGen, mkStdGen, initStdGen, Random (..), Uniform, uniform, UniformRange, uniformR
  , Finite, genByteString, getStdRandom, getStdGen, setStdGen, newStdGen, randomIO, randomRIO
  ) where

import Control.Monad.IO.Class
import Data.Bifunctor (first)
import Data.ByteString (ByteString)
import Data.ByteString.Short (fromShort)
import Data.IORef
import Data.Int
import Data.Tuple (swap)
import Data.Word
import Foreign.C.Types
import System.Random.Finite (Finite)
import System.Random.Generator
import System.Random.SplitMix (initSMGen)
import System.Random.Uniform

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
instance Random Integer where random = first (toInteger :: Int -> Integer) . random
instance Random Float where random = uniformR (0, 1)
instance Random Double where random = uniformR (0, 1)

instance (Random a, Random b) => Random (a, b) where
  random = both random random
  randomR ((a, b), (c, d)) = both (randomR (a, c)) (randomR (b, d))

deriving instance Random CFloat
deriving instance Random CDouble

#define C_TYPE(T) instance Random T
#include "CIntegers.inc"

-- A longer tuple is drawn as a pair of its first part and the others.
#define TUPLE(Context, tuple, pair) instance Context => Random tuple where \
  { random = first (\pair -> tuple) . random \
  ; randomR (low, high) = let nest tuple = pair in first (\pair -> tuple) . randomR (nest low, nest high) }

TUPLE((Random a, Random b, Random c), (a, b, c), (a, (b, c)))
TUPLE((Random a, Random b, Random c, Random d), (a, b, c, d), (a, (b, c, d)))
TUPLE((Random a, Random b, Random c, Random d, Random e), (a, b, c, d, e), (a, (b, c, d, e)))
TUPLE((Random a, Random b, Random c, Random d, Random e, Random f), (a, b, c, d, e, f), (a, (b, c, d, e, f)))
TUPLE((Random a, Random b, Random c, Random d, Random e, Random f, Random g), (a, b, c, d, e, f, g),
  (a, (b, c, d, e, f, g)))

both :: (g -> (a, g)) -> (g -> (b, g)) -> g -> ((a, b), g)
both drawFirst drawSecond g = case drawFirst g of (a, after) -> first (a,) (drawSecond after)

genByteString :: RandomGen g => Int -> g -> (ByteString, g)
genByteString size = first fromShort . genShortByteString size

initStdGen :: MonadIO m => m StdGen
initStdGen = liftIO (StdGen <$> initSMGen)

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
