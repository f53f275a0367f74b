-- | The SplitMix generator of pseudo-random numbers (Steele, Lea and Flood, 2014).
module System.Random.SplitMix
  ( SMGen, nextWord64, nextWord32, nextTwoWord32, nextInt, nextDouble, nextFloat, nextInteger, splitSMGen
  , bitmaskWithRejection32, bitmaskWithRejection32', bitmaskWithRejection64, bitmaskWithRejection64'
  , mkSMGen, initSMGen, newSMGen, seedSMGen, seedSMGen', unseedSMGen
  ) where

import Control.DeepSeq.Classes (NFData (..), rwhnf)
import Data.Bits
import Data.IORef
import Data.Word
import Hsc.Clock
import System.IO.Unsafe (unsafePerformIO)

-- | A seed, and the odd amount by which each step advances it.
data SMGen = SMGen !Word64 !Word64
  deriving (Show, Read)

instance NFData SMGen where
  rnf = rwhnf

fold :: Int -> Word64 -> Word64
fold places w = w `xor` unsafeShiftR w places

scramble, gammaFrom :: Word64 -> Word64
scramble = fold 33 . (* 0xC4CEB9FE1A85EC53) . fold 33 . (* 0xFF51AFD7ED558CCD) . fold 33
gammaFrom w = if popCount (fold 1 candidate) >= 24 then candidate else candidate `xor` 0xAAAAAAAAAAAAAAAA
  where candidate = fold 31 (fold 27 (fold 30 w * 0xBF58476D1CE4E5B9) * 0x94D049BB133111EB) .|. 1

drawing :: (Word64 -> a) -> SMGen -> (a, SMGen)
drawing convert (SMGen seed gamma) =
  let !advanced = seed + gamma; !x = convert (scramble advanced) in (x, SMGen advanced gamma)

nextWord64 :: SMGen -> (Word64, SMGen)
nextWord64 = drawing id

nextWord32 :: SMGen -> (Word32, SMGen)
nextWord32 = drawing fromIntegral

nextTwoWord32 :: SMGen -> (Word32, Word32, SMGen)
nextTwoWord32 g = case nextWord64 g of (w, after) -> (fromIntegral (shiftR w 32), fromIntegral w, after)

nextInt :: SMGen -> (Int, SMGen)
nextInt = drawing fromIntegral

nextDouble :: SMGen -> (Double, SMGen)
nextDouble = drawing (\w -> fromIntegral (shiftR w 11) / 0x20000000000000)

nextFloat :: SMGen -> (Float, SMGen)
nextFloat = drawing (\w -> fromIntegral (shiftR w 8 .&. 0xFFFFFF) / 0x1000000)

-- | Between two bounds, which are included and may come in either order.
nextInteger :: Integer -> Integer -> SMGen -> (Integer, SMGen)
nextInteger a b = if a == b then (a,) else attempt
  where
    limit = abs (a - b)
    leading : lower = reverse (takeWhile (> 0) (iterate (`shiftR` 64) limit))
    append (value, g) _ = drawing (\w -> shiftL value 64 .|. toInteger w) g
    attempt g = case foldl' append (drawing (toInteger . (.&. maskFor (fromInteger leading))) g) lower of
      (value, after) -> if value > limit then attempt after else (min a b + value, after)

maskFor :: (FiniteBits w, Bounded w, Num w) => w -> w
maskFor limit = shiftR maxBound (countLeadingZeros (limit .|. 1))

upTo :: (FiniteBits w, Bounded w, Integral w) => w -> SMGen -> (w, SMGen)
upTo limit g =
  case drawing
    ((.&. maskFor limit) . fromIntegral) g of (w, after) -> if w > limit then upTo limit after else (w, after)

below :: (FiniteBits w, Bounded w, Integral w) => w -> SMGen -> (w, SMGen)
below 0 = errorWithoutStackTrace "bitmaskWithRejection: the range is empty"
below limit = upTo (limit - 1)

-- | The primed names include the limit.
bitmaskWithRejection32, bitmaskWithRejection32' :: Word32 -> SMGen -> (Word32, SMGen)
bitmaskWithRejection32 = below
bitmaskWithRejection32' = upTo

bitmaskWithRejection64, bitmaskWithRejection64' :: Word64 -> SMGen -> (Word64, SMGen)
bitmaskWithRejection64 = below
bitmaskWithRejection64' = upTo

splitSMGen :: SMGen -> (SMGen, SMGen)
splitSMGen (SMGen seed gamma) =
  (SMGen (seed + 2 * gamma) gamma, SMGen (scramble (seed + gamma)) (gammaFrom (seed + 2 * gamma)))

mkSMGen :: Word64 -> SMGen
mkSMGen seed = SMGen (scramble seed) (gammaFrom (seed + 0x9E3779B97F4A7C15))

seedSMGen :: Word64 -> Word64 -> SMGen
seedSMGen seed gamma = SMGen seed (gamma .|. 1)

seedSMGen' :: (Word64, Word64) -> SMGen
seedSMGen' = uncurry seedSMGen

unseedSMGen :: SMGen -> (Word64, Word64)
unseedSMGen (SMGen seed gamma) = (seed, gamma)

initSMGen, newSMGen :: IO SMGen
initSMGen = mkSMGen . fromIntegral <$> readClock CalendarClock
newSMGen = atomicModifyIORef' source splitSMGen

source :: IORef SMGen
source = unsafePerformIO (initSMGen >>= newIORef)
{-# NOINLINE source #-}
