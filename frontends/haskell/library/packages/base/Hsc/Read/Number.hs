{-# LANGUAGE LambdaCase, NoImplicitPrelude #-}

-- | Numerals. Reading a number needs nothing beyond this module.
module Hsc.Read.Number where

import Hsc.Base
import Hsc.Char
import Hsc.Classes
import Hsc.Float.Classes
import Hsc.List
import Hsc.Monad
import Hsc.Num
import Hsc.Prim
import Hsc.Read.Scanner
import Hsc.Real
import Hsc.Show

-- | A base and digits; or decimal digits before and after the point, and an exponent.
data Number = MkNumber Int [Int] | MkDecimal [Int] (Maybe [Int]) (Maybe Integer) deriving (Eq, Show)

scanDigits :: Int -> Scanner [Int]
scanDigits base = do
  digits <- scanWhile (\c -> digitValue c < base) digitValue
  if nullList digits then empty else pure digits
{-# NOINLINE scanDigits #-}

scanNatural :: Int -> Scanner Integer
scanNatural base = valueOfDigits base <$> scanDigits base

scanNumber :: Scanner Number
scanNumber = prefixed <|> scanDecimal
  where
    prefixed = do
      scanChar '0'
      letter <- foldAscii <$> scanIf (const True)
      base <- case letter of { 'x' -> pure 16; 'o' -> pure 8; 'b' -> pure 2; _ -> empty }
      MkNumber base <$> scanDigits base
{-# NOINLINE scanNumber #-}

scanDecimal :: Scanner Number
scanDecimal = do
  whole <- scanDigits 10
  fraction <- scanOptional (scanChar '.' >> scanDigits 10)
  MkDecimal whole fraction <$> scanOptional (scanIf (\c -> foldAscii c == 'e') >> power)
  where
    power = do
      sign <- scanOptional (scanIf (\c -> c == '-' || c == '+'))
      (if sign == Just '-' then negate else id) <$> scanNatural 10

-- | Joins neighbours until few are left, as one digit at a time would take quadratic time.
valueOfDigits :: Int -> [Int] -> Integer
valueOfDigits base digits
  | nullList (drop 15 digits) = toInteger (strictFoldlList (\value digit -> value * base + digit) 0 digits)
  | otherwise = joined (toInteger base) (strictFoldlList (\lower digit -> toInteger digit : lower) [] digits)
  where
    joined :: Integer -> [Integer] -> Integer
    joined _ [value] = value
    joined weight values = joined (weight * weight) (pairs values)
      where
        pairs (low : high : rest) = let !value = high * weight + low in value : pairs rest
        pairs left = left
{-# NOINLINE valueOfDigits #-}

numberToInteger :: Number -> Maybe Integer
numberToInteger (MkNumber base digits) = Just (valueOfDigits base digits)
numberToInteger (MkDecimal digits Nothing Nothing) = Just (valueOfDigits 10 digits)
numberToInteger _ = Nothing

-- | Digits and the power of ten that multiplies them.
scientificParts :: Number -> (Integer, Integer)
scientificParts (MkNumber base digits) = (valueOfDigits base digits, 0)
scientificParts (MkDecimal whole fraction power) =
  let after = fromMaybe [] fraction
   in (valueOfDigits 10 (whole ++ after), fromMaybe 0 power - toInteger (lengthList after))

numberToRational :: Number -> Rational
numberToRational number = case scientificParts number of
  (digits, power) -> if power >= 0 then fromInteger (digits * 10 ^ power) else digits % (10 ^ negate power)

-- | Gives nothing above a range of binary exponents and zero far below it, without computing a huge power.
numberToRangedRational :: (Int, Int) -> Number -> Maybe Rational
numberToRangedRational (low, high) number
  | digits == 0 || power + toInteger (integerBitLength digits) < toInteger low = Just 0
  | power > toInteger high = Nothing
  | otherwise = Just (numberToRational number)
  where
    (digits, power) = scientificParts number

numberToFloat :: forall a. RealFloat a => Number -> a
numberToFloat number
  | isExact = if power < 0 then fromInteger digits / scale else fromInteger digits * scale
  | otherwise = maybe (1 / 0) fromRational (numberToRangedRational (floatRange (0 :: a)) number)
  where
    (digits, power) = scientificParts number
    scale = 10 ^ (fromInteger (abs power) :: Int)
    -- Both operands are exact, so one operation rounds correctly (Clinger, 1990). Five takes under 7/3 bits.
    precision = floatDigits (0 :: a)
    isExact = integerBitLength digits <= precision && 7 * abs power <= toInteger (3 * precision)

-- | A number in any parentheses. As in GHC, it may be negative at any precedence.
scanSigned :: Num a => Scanner a -> Scanner a
scanSigned unsigned = go
  where
    go = scanSpaces >> scanAhead >>= \case
      '(' : _ -> scanChar '(' >> go <* (scanSpaces >> scanChar ')')
      '-' : _ -> scanChar '-' >> scanSpaces >> fmap negate unsigned
      _ -> unsigned

scanInteger :: Scanner Integer
scanInteger = scanSigned (scanNumber >>= maybe empty pure . numberToInteger)
{-# NOINLINE scanInteger #-}

scanUnsignedFloat :: forall a. RealFloat a => Scanner a
scanUnsignedFloat = fmap numberToFloat scanNumber <|> named "NaN" (0 / 0) <|> named "Infinity" (1 / 0)
  where
    named :: String -> a -> Scanner a
    named name value = scanWhile isIdentifierChar id >>= \word -> if word == name then pure value else empty

isIdentifierChar :: Char -> Bool
isIdentifierChar c = isAlphaNum c || c == '_' || c == '\''
