{-# LANGUAGE NoImplicitPrelude #-}

-- | Lays out the digits of a floating-point number with a given number of decimals, or with all of them.
module Hsc.Float.Format (scientificTo, positionalTo, generalTo, roundTo) where

import Hsc.Float.Show
import Hsc.Pure

-- | Rounds digits in a base to a count, halves to even. A carry out of them is returned, and also put in front.
roundTo :: Int -> Int -> [Int] -> (Int, [Int])
roundTo base count digits = if carry == 1 then (1, 1 : rounded) else (0, rounded)
  where
    kept = take count (digits ++ repeat 0)
    (carry, rounded) = foldr add (fromEnum roundsUp, []) kept
    add digit (incoming, later) = if digit + incoming == base then (1, 0 : later) else (0, digit + incoming : later)
    roundsUp = case drop count digits of
      [] -> False
      next : rest -> case compare (2 * next) base of
        EQ -> any (/= 0) rest || odd (last (0 : kept))
        order -> order == GT

scientificTo :: Maybe Int -> ([Int], Int) -> ShowS
scientificTo Nothing form = scientificForm form
scientificTo (Just wanted) (digits, point) =
  showDigits whole . (if decimals == 0 then id else showFraction (take decimals fraction)) . showChar 'e' . shows power
  where
    decimals = max 0 wanted
    (carry, rounded) = roundTo 10 (decimals + 1) digits
    (whole, fraction) = splitAt 1 rounded
    power = if digits == [0] then 0 else point - 1 + carry

-- | The first argument asks for a point even without decimals.
positionalTo, generalTo :: Bool -> Maybe Int -> ([Int], Int) -> ShowS
positionalTo _ Nothing form = positionalForm form
positionalTo keepPoint (Just wanted) (digits, point) =
  showDigits whole . (if decimals > 0 || keepPoint then showChar '.' else id) . showDigits fraction
  where
    decimals = max 0 wanted
    places = max 1 point
    (carry, rounded) = roundTo 10 (places + decimals) (replicate (places - point) 0 ++ digits)
    (whole, fraction) = splitAt (places + carry) rounded
generalTo keepPoint decimals form
  | isModerate (snd form) = positionalTo keepPoint decimals form
  | otherwise = scientificTo decimals form
