-- Conversions, rounding, ranges, bits and formats at the edges of each number type.
import Control.Exception
import Data.Bits
import Data.Complex
import Data.Fixed
import Data.Int
import Data.Ratio
import Data.Word
import Numeric
import Numeric.Natural

line :: [String] -> IO ()
line parts = mapM guarded parts >>= putStrLn . unwords
  where
    guarded text = (text <$ evaluate (length text)) `catch` \e -> pure ('!' : takeWhile (/= '\n') (show (e :: SomeException)))
{-# NOINLINE line #-}

doubles :: [Double]
doubles = [0, -0, 0.05, 0.1, 0.5, 1.5, 2.5, -2.5, 9.995, 999999.95, 1e7, 1e23, 2 ^ 62, 5e-324, 1.7976931348623157e308, 1 / 0]

sized :: (Integral a, Bounded a, FiniteBits a, Show a) => a -> [String]
sized x =
  map show [x * x, negate x, complement x, rotate x 5, rotate x (-3), shift x 7, shift x (-2), shiftR x 70, succ top]
    ++ map show [popCount x, countLeadingZeros x, countTrailingZeros (x - x), fromEnum top]
    ++ [show [top - 2 ..], show [minBound + 3, minBound + 1 .. minBound `asTypeOf` x], show (minBound `quot` (-1) + x)]
    ++ [show (toEnum 300 `asTypeOf` x), show (x `divMod` 7), show (x `quotRem` 0)]
  where
    top = maxBound `asTypeOf` x

main :: IO ()
main = do
  mapM_ (\format -> line [format x "" | x <- doubles]) $
    [shows, showsPrec 7, showHFloat, shows . decodeFloat, shows . floatToDigits 7 . abs, shows . (realToFrac :: Double -> Float) . abs]
      ++ [format digits | format <- [showEFloat, showGFloat], digits <- [Nothing, Just 0, Just 2]]
  mapM_ (\format -> line [format x "" | x <- take 12 doubles])
    [format digits | format <- [showFFloat, showFFloatAlt, showGFloatAlt], digits <- [Nothing, Just 0, Just 1]]
  mapM_ (\f -> line [show (f x :: Integer) | x <- take 13 doubles]) [truncate, round, floor, ceiling]
  line [show (fromRational (n % 2 ^ e) :: Double) | n <- [1, 3, 2 ^ 53 + 1, 2 ^ 53 + 3], e <- [0, 1075, 1076 :: Int]]
  line [show (fromRational (n % 3) :: Float) | n <- [1, -2, 10 ^ 39, 10 ^ 40, 2 ^ 25 + 1]]
  line [show (atan2 y x) | y <- [0, -0, 1, -1 :: Double], x <- [0, -0, -1]]
  line [show (approxRational pi' e) | let pi' = pi :: Double, e <- [1, 0.1, 1e-3, 1e-6]]
  line [show [1, 1.1 .. 1.5 :: Double], show [3, 2.5 .. 1.2 :: Rational], show (1 % 0 :: Rational), show (2 ^ (-1))]
  mapM_ line [sized (-77 :: Int8), sized (40000 :: Word16), sized (-123456789 :: Int32), sized (2 ^ 63 + 5 :: Word64)]
  line [show (byteSwap32 0x01020304), show (bitReverse16 3), show (popCount (-5 :: Integer)), show (2 - 3 :: Natural)]
  line [show (f (3 :+ (-4) :: Complex Double)) | f <- [sqrt, recip, signum, log, asin, acos, atan, tan, (** 2), (0 **)]]
  line [show (3.14159 * 2 :: Centi), showFixed True (-1.5 :: Micro), show (read "1.239" :: Centi), show (mod' 5.5 (-2 :: Double))]
  line [showHex (255 :: Int) "", showOct (2 ^ 70 :: Integer) "", show (readHex "fFg" :: [(Int, String)])]
