-- | Whole numbers that are not negative.
module GHC.Natural
  ( Natural, minusNaturalMaybe, naturalToInteger, naturalFromInteger, powModNatural, mkNatural, isValidNatural
  , plusNatural, minusNatural, timesNatural, quotNatural, remNatural, gcdNatural, lcmNatural, andNatural, orNatural
  , xorNatural, quotRemNatural, negateNatural, signumNatural, shiftLNatural, shiftRNatural, bitNatural, testBitNatural
  , popCountNatural, wordToNatural, naturalToWord, naturalToWordMaybe
  ) where

import Data.Bits
import Hsc.Real (repeatedSquaring)
import Numeric.Natural

naturalToInteger :: Natural -> Integer
naturalToInteger = toInteger

naturalFromInteger :: Integer -> Natural
naturalFromInteger = fromInteger

powModNatural :: Natural -> Natural -> Natural -> Natural
powModNatural base power modulus
  | power == 0 = 1 `rem` modulus
  | otherwise = repeatedSquaring (\x y -> x * y `rem` modulus) (base `rem` modulus) power

-- | From groups of 32 bits, the lowest first.
mkNatural :: [Word] -> Natural
mkNatural = foldr (\low high -> shiftL high 32 .|. fromIntegral (low .&. 0xFFFFFFFF)) 0

isValidNatural :: Natural -> Bool
isValidNatural = (>= 0)

plusNatural, minusNatural, timesNatural, quotNatural, remNatural, gcdNatural, lcmNatural, andNatural, orNatural,
  xorNatural :: Natural -> Natural -> Natural
plusNatural = (+)
minusNatural = (-)
timesNatural = (*)
quotNatural = quot
remNatural = rem
gcdNatural = gcd
lcmNatural = lcm
andNatural = (.&.)
orNatural = (.|.)
xorNatural = xor

quotRemNatural :: Natural -> Natural -> (Natural, Natural)
quotRemNatural = quotRem

negateNatural, signumNatural :: Natural -> Natural
negateNatural = negate
signumNatural = signum

shiftLNatural, shiftRNatural :: Natural -> Int -> Natural
shiftLNatural = shiftL
shiftRNatural = shiftR

bitNatural :: Int -> Natural
bitNatural = bit

testBitNatural :: Natural -> Int -> Bool
testBitNatural = testBit

popCountNatural :: Natural -> Int
popCountNatural = popCount

wordToNatural :: Word -> Natural
wordToNatural = fromIntegral

naturalToWord :: Natural -> Word
naturalToWord = fromIntegral

naturalToWordMaybe :: Natural -> Maybe Word
naturalToWordMaybe = toIntegralSized
