{-# LANGUAGE NoImplicitPrelude #-}

-- | The shortest digits that identify a floating-point number (Steele and White; Burger and Dybvig), and its 'show'.
module Hsc.Float.Show where

import Hsc.Base
import Hsc.Classes
import Hsc.Float.Classes
import Hsc.List
import Hsc.Num
import Hsc.Prim
import Hsc.Real
import Hsc.Show

-- | A positive number as it is stored: significand, exponent, and whether the number below is nearer than that above.
storedForm :: RealFloat a => a -> (Integer, Int, Bool)
storedForm x
  | power < least = (digits `quot` (floatRadix x ^ (least - power)), least, False)
  | otherwise = (digits, power, power > least && digits == floatRadix x ^ (floatDigits x - 1))
  where
    (digits, power) = decodeFloat x
    least = fst (floatRange x) - floatDigits x

-- | For a number that is not negative, digits and an exponent such that it is @0.digits * base ^ exponent@.
floatToDigits :: RealFloat a => Integer -> a -> ([Int], Int)
floatToDigits base x
  | x == 0 = ([0], 0)
  | base == 10 && floatRadix x == 2 && floatDigits x <= 53 && fitsDouble (floatRange x) = decimalDigits (storedForm x)
  | otherwise = digitsInBase base (floatRadix x) (storedForm x)
  where
    fitsDouble (low, high) = low >= -1021 && high <= 1024
{-# INLINE floatToDigits #-}

foreign import prim "bytes_new" newDigitBuffer :: Int -> IO Bytes
foreign import prim "bytes_freeze" freezeDigitBuffer :: Bytes -> IO Bytes
foreign import ccall unsafe "hs_shortest_decimal" shortestDecimal :: Bytes -> Int -> Int -> Int -> IO Int

decimalDigits :: (Integer, Int, Bool) -> ([Int], Int)
decimalDigits (digits, power, nearerBelow) = runIO $
  newDigitBuffer 24 `bindIO` \buffer ->
  shortestDecimal buffer (integerToInt digits) power (enumIndex nearerBelow) `bindIO` \point ->
  freezeDigitBuffer buffer `bindIO` \text ->
  returnIO (from text 0, point)
  where
    from :: Bytes -> Int -> [Int]
    from text at = case bytesIndex8 text at of
      0 -> []
      code -> let { !digit = code - ord '0'; !rest = from text (at + 1) } in digit : rest
{-# NOINLINE decimalDigits #-}

digitsInBase :: Integer -> Integer -> (Integer, Int, Bool) -> ([Int], Int)
digitsInBase base radix (digits, power, nearerBelow) = place 0 (2 * digits * above) unit above below
  where
    -- The number, and half the distance to each neighbour, all over the denominator `unit`.
    widening = if nearerBelow then radix else 1
    below = radix ^ max 0 power
    above = below * widening
    unit = 2 * widening * radix ^ max 0 (negate power)
    place :: Int -> Integer -> Integer -> Integer -> Integer -> ([Int], Int)
    place !point value one up down
      | value + up > one = place (point + 1) value (one * base) up down
      | (value + up) * base <= one = place (point - 1) (value * base) one (up * base) (down * base)
      | otherwise = (generate one value (up * base) (down * base), point)
    generate :: Integer -> Integer -> Integer -> Integer -> [Int]
    generate one value up down
      | lowEnough && (not highEnough || 2 * left < one) = [fromInteger digit]
      | highEnough = [fromInteger digit + 1]
      | otherwise = fromInteger digit : generate one left (up * base) (down * base)
      where
        (digit, left) = quotRem (value * base) one
        lowEnough = left < down
        highEnough = left + up > one

-- | Shows the sign and the numbers that have no digits, and leaves the digits to a function.
showFloatWith :: RealFloat a => (([Int], Int) -> ShowS) -> a -> ShowS
showFloatWith layOut x
  | isNaN x = showString "NaN"
  | hasMinusSign x = showChar '-' . magnitude
  | otherwise = magnitude
  where
    magnitude = if isInfinite x then showString "Infinity" else layOut (floatToDigits 10 (abs x))

showFloat :: RealFloat a => a -> ShowS
showFloat = showFloatWith (\form -> if isModerate (snd form) then positionalForm form else scientificForm form)

showSignedFloat :: RealFloat a => Int -> a -> ShowS
showSignedFloat precedence x = showParen (precedence > 6 && hasMinusSign x) (showFloat x)

-- | Whether a number with this many digits before the point is shown without an exponent.
isModerate :: Int -> Bool
isModerate point = point >= 0 && point <= 7

showDigits :: [Int] -> ShowS
showDigits [] rest = rest
showDigits (digit : digits) rest = let !c = unsafeChr (ord '0' + digit) in c : showDigits digits rest

showFraction :: [Int] -> ShowS
showFraction digits rest = '.' : if nullList digits then '0' : rest else showDigits digits rest

scientificForm, positionalForm :: ([Int], Int) -> ShowS
scientificForm (digits, point) rest = case digits of
  first : others | first /= 0 -> showDigits [first] (showFraction others ('e' : shows (point - 1) rest))
  _ -> "0.0e0" ++ rest
positionalForm (digits, point) rest
  | point <= 0 = '0' : showFraction (replicate (negate point) 0 ++ digits) rest
  | otherwise = whole point digits
  where
    whole :: Int -> [Int] -> String
    whole 0 left = showFraction left rest
    whole count [] = '0' : whole (count - 1) []
    whole count (digit : left) = showDigits [digit] (whole (count - 1) left)
