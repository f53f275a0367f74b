-- | Showing and reading numbers in other bases and formats.
module Numeric
  ( showSigned, showIntAtBase, showInt, showBin, showHex, showOct
  , showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt, showFloat, showHFloat, floatToDigits
  , readSigned, readInt, readBin, readDec, readOct, readHex, readFloat, lexDigits
  , fromRat, Floating (..)
  ) where

import Hsc.Float.Format
import Hsc.Float.Show
import Hsc.Pure
import Hsc.Read.Lexer (lexDigits)
import Hsc.Read.Number
import Hsc.Read.Scanner

showIntAtBase :: Integral a => a -> (Int -> Char) -> a -> ShowS
showIntAtBase base toChar number
  | base <= 1 = refuse "unsupported base " base
  | number < 0 = refuse "negative number " number
  | otherwise = go number
  where
    refuse what n = errorWithoutStackTrace ("Numeric.showIntAtBase: applied to " ++ what ++ show (toInteger n))
    go n rest = case quotRem n base of
      (higher, digit) -> let !c = toChar (fromIntegral digit) in if higher == 0 then c : rest else go higher (c : rest)

showInt, showBin, showOct, showHex :: Integral a => a -> ShowS
showInt n = if n < 0 then errorWithoutStackTrace "Numeric.showInt: can't show negative numbers" else shows (toInteger n)
showBin = showIntAtBase 2 intToDigit
showOct = showIntAtBase 8 intToDigit
showHex = showIntAtBase 16 intToDigit

showEFloat, showFFloat, showGFloat, showFFloatAlt, showGFloatAlt :: RealFloat a => Maybe Int -> a -> ShowS
showEFloat = showFloatWith . scientificTo
showFFloat = showFloatWith . positionalTo False
showGFloat = showFloatWith . generalTo False
showFFloatAlt = showFloatWith . positionalTo True
showGFloatAlt = showFloatWith . generalTo True

showHFloat :: RealFloat a => a -> ShowS
showHFloat x
  | isNaN x || isInfinite x = showFloat x
  | hasMinusSign x = showChar '-' . showHFloat (negate x)
  | x == 0 = showString "0x0p+0"
  | otherwise = showString "0x1" . fraction (drop 1 bits) . showChar 'p' . shows (point - 1)
  where
    (bits, point) = floatToDigits 2 x
    fraction later = if all (== 0) later then id else showChar '.' . showString (nibbles later)
    nibbles [] = []
    nibbles later = intToDigit (fromInteger (valueOfDigits 2 (take 4 (later ++ repeat 0)))) : nibbles (drop 4 later)

readSigned :: Real a => ReadS a -> ReadS a
readSigned readPositive = readParen False (\text -> positive text ++ negative text)
  where
    positive text = [(n, rest) | (token, rest) <- lex text, (n, "") <- readPositive token]
    negative text = [(negate n, rest) | ("-", start) <- lex text, (n, rest) <- positive start]

readInt :: Num a => a -> (Char -> Bool) -> (Char -> Int) -> ReadS a
readInt base isValid value text = case span isValid text of
  ([], _) -> []
  (digits, rest) -> [(foldl' (\higher c -> higher * base + fromIntegral (value c)) 0 digits, rest)]

readInBase :: Num a => Int -> ReadS a
readInBase base = scannerToReadS (fromInteger <$> scanNatural base)

readBin, readOct, readDec, readHex :: (Eq a, Num a) => ReadS a
readBin = readInBase 2
readOct = readInBase 8
readDec = readInBase 10
readHex = readInBase 16

readFloat :: RealFrac a => ReadS a
readFloat = scannerToReadS (scanSpaces >> fromRational . numberToRational <$> scanNumber)

fromRat :: RealFloat a => Rational -> a
fromRat = fromRational
