-- | The class of generators, and the standard one.
module System.Random.Generator (RandomGen (..), StdGen (..), mkStdGen, globalGenerator, firstBytes) where

import Control.DeepSeq.Classes (NFData)
import Data.Bifunctor (first)
import Data.Bits
import Data.ByteString.Short (ShortByteString, pack)
import Data.IORef
import Data.List (mapAccumL)
import Data.Tuple (swap)
import Data.Word
import System.IO.Unsafe (unsafePerformIO)
import System.Random.SplitMix

class RandomGen g where
  next :: g -> (Int, g)
  next g =
    case genRange g of (low, high) -> first (\w -> low + fromIntegral w) (genWord64R (fromIntegral (high - low)) g)

  genRange :: g -> (Int, Int)
  genRange _ = (minBound, maxBound)

  genWord8 :: g -> (Word8, g)
  genWord8 = first fromIntegral . genWord32

  genWord16 :: g -> (Word16, g)
  genWord16 = first fromIntegral . genWord32

  -- | By default, reads several results of 'next' as the digits of a much larger number.
  genWord32 :: g -> (Word32, g)
  genWord32 start = go 1 0 start
    where
      (low, high) = genRange start
      radix = toInteger high - toInteger low + 1
      go reach !value g
        | reach >= 1000 * 0x100000000 = (fromInteger value, g)
        | otherwise =
            case next g of (digit, after) -> go (reach * radix) (value * radix + toInteger digit - toInteger low) after

  genWord64 :: g -> (Word64, g)
  genWord64 g =
    case genWord32 g of (low, after) ->
                          first (\high -> shiftL (fromIntegral high) 32 .|. fromIntegral low) (genWord32 after)

  -- | Up to and including a limit, by Lemire's multiplication.
  genWord32R :: Word32 -> g -> (Word32, g)
  genWord32R limit = if limit == maxBound then genWord32 else go
    where
      count = limit + 1
      go g = case genWord32 g of
        (w, after) | fromIntegral scaled < negate count `rem` count -> go after
                   | otherwise -> (fromIntegral (shiftR scaled 32), after)
          where scaled = fromIntegral w * fromIntegral count :: Word64

  -- | Up to and including a limit, by masking and trying again.
  genWord64R :: Word64 -> g -> (Word64, g)
  genWord64R !limit = go
    where
      !mask = unsafeShiftR maxBound (countLeadingZeros (limit .|. 1))
      go g = case genWord64 g of (w, after) -> let !masked = w .&. mask
                                   in if masked > limit then go after else (masked, after)

  split :: g -> (g, g)

  genShortByteString :: Int -> g -> (ShortByteString, g)
  genShortByteString size g = first (firstBytes size) (swap (mapAccumL (const . swap . genWord64) g [1, 9 .. size]))

firstBytes :: Int -> [Word64] -> ShortByteString
firstBytes size source = pack (take size [fromIntegral (shiftR w places) | w <- source, places <- [0, 8 .. 56]])

instance RandomGen SMGen where
  next = nextInt
  genWord32 = nextWord32
  genWord64 = nextWord64
  split = splitSMGen

newtype StdGen = StdGen {unStdGen :: SMGen}
  deriving (Show, RandomGen, NFData)

instance Eq StdGen where
  StdGen a == StdGen b = unseedSMGen a == unseedSMGen b

mkStdGen :: Int -> StdGen
mkStdGen = StdGen . mkSMGen . fromIntegral

globalGenerator :: IORef StdGen
globalGenerator = unsafePerformIO (initSMGen >>= newIORef . StdGen)
{-# NOINLINE globalGenerator #-}
