{-# LANGUAGE NoImplicitPrelude #-}

-- | The shortest digits that identify a floating-point number (Steele and White; Burger and Dybvig), and its 'show'.
module Hsc.Float.Show where

import Hsc.Base
import Hsc.Classes
import Hsc.Error (showsInt)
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

-- | Whether a number has a minus sign, and its name or its digits.
data Written = Named !Bool String | Digits !Bool ([Int], Int)

written :: RealFloat a => a -> Written
written x
  | isNaN x = Named False "NaN"
  | isInfinite x = Named (x < 0) "Infinity"
  | otherwise = Digits (hasMinusSign x) $! floatToDigits 10 (abs x)
{-# NOINLINE written #-}

-- | Shows the sign and the numbers that have no digits, and leaves the digits to a function.
showFloatWith :: RealFloat a => (([Int], Int) -> ShowS) -> a -> ShowS
showFloatWith layOut x rest = case written x of
  Named negative name -> signed negative (name ++ rest)
  Digits negative form -> signed negative (layOut form rest)
  where signed negative !text = if negative then '-' : text else text

showFloat :: RealFloat a => a -> ShowS
showFloat = showFloatWith (\form -> if isModerate (snd form) then positionalForm form else scientificForm form)

showSignedFloat :: RealFloat a => Int -> a -> ShowS
showSignedFloat precedence x = showParen (precedence > 6 && hasMinusSign x) (showFloat x)

-- | Whether a number with this many digits before the point is shown without an exponent.
isModerate :: Int -> Bool
isModerate point = point >= 0 && point <= 7

-- | Exactly so many digits, with zeros for those that are missing.
showDigits :: Int -> [Int] -> ShowS
showDigits count digits rest
  | count <= 0 = rest
  | digit : others <- digits = shown digit others
  | otherwise = shown 0 []
  where
    shown digit others =
      let !c = unsafeChr (ord '0' + digit)
       in if count == 1 then c : rest else (c :) $! showDigits (count - 1) others rest
{-# NOINLINE showDigits #-}

showFraction :: [Int] -> ShowS
showFraction digits rest = ('.' :) $! showDigits (max 1 (lengthList digits)) digits rest
{-# NOINLINE showFraction #-}

scientificForm, positionalForm :: ([Int], Int) -> ShowS
scientificForm (digits, point) rest = case digits of
  first : others | first /= 0 -> showDigits 1 digits $! showFraction others ('e' : showsInt (point - 1) rest)
  _ -> "0.0e0" ++ rest
positionalForm (digits, point) rest =
  showDigits places padded $! showFraction (drop places padded) rest
  where
    !places = max 1 point
    !padded = withZeros (places - point) digits
{-# NOINLINE scientificForm #-}
{-# NOINLINE positionalForm #-}

withZeros :: Int -> [Int] -> [Int]
withZeros count !digits = if count <= 0 then digits else withZeros (count - 1) (0 : digits)
