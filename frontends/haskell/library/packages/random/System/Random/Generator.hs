-- | The class of generators, and the standard one: SplitMix (Steele, Lea and Flood, 2014).
module System.Random.Generator (RandomGen (..), StdGen, mkStdGen) where

import Data.Bifunctor (first)
import Data.Bits
import Data.Word

class RandomGen g where
  next :: g -> (Int, g)
  next g = case genRange g of (low, high) -> first (\w -> low + fromIntegral w) (genWord64R (fromIntegral (high - low)) g)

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
        | otherwise = case next g of (digit, after) -> go (reach * radix) (value * radix + toInteger digit - toInteger low) after

  genWord64 :: g -> (Word64, g)
  genWord64 g = case genWord32 g of (low, after) -> first (\high -> shiftL (fromIntegral high) 32 .|. fromIntegral low) (genWord32 after)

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
  genWord64R limit = go
    where
      mask = shiftR maxBound (countLeadingZeros (limit .|. 1))
      go g = case genWord64 g of (w, after) -> let !masked = w .&. mask in if masked > limit then go after else (masked, after)

  split :: g -> (g, g)

-- | A seed, and the odd amount by which each step advances it.
data StdGen = StdGen !Word64 !Word64
  deriving (Eq)

instance Show StdGen where
  showsPrec precedence (StdGen seed gamma) =
    showParen (precedence > 10) (showString "StdGen {unStdGen = SMGen " . shows seed . showChar ' ' . shows gamma . showChar '}')

instance RandomGen StdGen where
  next = first fromIntegral . genWord64
  genWord32 = first fromIntegral . genWord64
  genWord64 (StdGen seed gamma) = let !advanced = seed + gamma; !w = scramble advanced in (w, StdGen advanced gamma)
  split (StdGen seed gamma) = (StdGen (seed + 2 * gamma) gamma, StdGen (scramble (seed + gamma)) (gammaFrom (seed + 2 * gamma)))

mkStdGen :: Int -> StdGen
mkStdGen number = let seed = fromIntegral number in StdGen (scramble seed) (gammaFrom (seed + 0x9E3779B97F4A7C15))

fold :: Int -> Word64 -> Word64
fold places w = w `xor` unsafeShiftR w places

scramble, gammaFrom :: Word64 -> Word64
scramble = fold 33 . (* 0xC4CEB9FE1A85EC53) . fold 33 . (* 0xFF51AFD7ED558CCD) . fold 33
gammaFrom w = if popCount (fold 1 candidate) >= 24 then candidate else candidate `xor` 0xAAAAAAAAAAAAAAAA
  where candidate = fold 31 (fold 27 (fold 30 w * 0xBF58476D1CE4E5B9) * 0x94D049BB133111EB) .|. 1
