{-# LANGUAGE NoImplicitPrelude #-}

-- | Lays out the digits of a floating-point number with a given number of decimals, or with all of them.
module Hsc.Float.Format (scientificTo, positionalTo, generalTo, roundTo) where

import Hsc.Float.Show
import Hsc.Pure

-- | Rounds digits in a base to a count, halves to even. A carry out of them is returned, and also put in front.
roundTo :: Int -> Int -> [Int] -> (Int, [Int])
roundTo base count digits = case go count False digits of
  (1, rounded) -> (1, 1 : rounded)
  unchanged -> unchanged
  where
    go :: Int -> Bool -> [Int] -> (Int, [Int])
    go left !_ [] = (0,) $! withZeros left []
    go left followsOdd (digit : rest)
      | left > 0, (carry, !later) <- go (left - 1) (intAnd digit 1 == 1) rest, !total <- digit + carry =
          if total == base then (1, 0 : later) else (0, total : later)
      | 2 * digit > base || 2 * digit == base && (followsOdd || any (/= 0) rest) = (1, [])
      | otherwise = (0, [])
{-# NOINLINE roundTo #-}

-- | So many digits before the point and so many after it. The first argument asks for a point even without decimals.
showPlaces :: Bool -> Int -> Int -> [Int] -> ShowS
showPlaces !keepPoint !places !decimals digits rest = showDigits places digits $
  if decimals > 0 || keepPoint then '.' : showDigits decimals (drop places digits) rest else rest
{-# NOINLINE showPlaces #-}

scientificTo :: Maybe Int -> ([Int], Int) -> ShowS
scientificTo Nothing form rest = scientificForm form rest
scientificTo (Just wanted) (digits, point) rest = case roundTo 10 (decimals + 1) digits of
  (carry, rounded) ->
    showPlaces False 1 decimals rounded ('e' : showsInt (if digits == [0] then 0 else point - 1 + carry) rest)
  where decimals = max 0 wanted
{-# NOINLINE scientificTo #-}

positionalTo, generalTo :: Bool -> Maybe Int -> ([Int], Int) -> ShowS
positionalTo _ Nothing form rest = positionalForm form rest
positionalTo keepPoint (Just wanted) (digits, point) rest =
  case roundTo 10 (places + decimals) (withZeros (places - point) digits) of
    (carry, rounded) -> showPlaces keepPoint (places + carry) decimals rounded rest
  where
    decimals = max 0 wanted
    places = max 1 point
{-# NOINLINE positionalTo #-}
generalTo keepPoint decimals form
  | isModerate (snd form) = positionalTo keepPoint decimals form
  | otherwise = scientificTo decimals form
