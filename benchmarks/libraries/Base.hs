module Main (main) where

import Control.Exception
import Control.Monad
import Control.Monad.ST
import Data.Bits
import Data.Char
import Data.Complex
import Data.Fixed (Centi, mod')
import Data.IORef
import Data.List
import qualified Data.List.NonEmpty as NonEmpty
import Data.Maybe
import Data.Ord
import Data.Ratio
import Data.STRef
import Data.Word
import Numeric
import qualified Text.ParserCombinators.ReadP as ReadP
import Text.Printf
import Timing

data Shape = Circle Double | Box {width :: Int, label :: String} deriving (Eq, Ord, Show, Read)

main :: IO ()
main = do
  let numbers = scrambled 20000
      few = scrambled 1000
      doubles = map ((/ 7) . fromIntegral) few :: [Double]
      text = prose 10000
      shapes = map (\n -> if even n then Circle (fromIntegral n) else Box n "lid")
  timed "sort" numbers (sum . take 20000 . sort)
  timed "sortOn" numbers (last . sortOn negate)
  timed "sortBy strings" (words text) (length . last . init . sortBy (flip compare))
  timed "group" (sort numbers) (length . group)
  timed "nub" few (length . nub)
  timed "difference, union" few (\xs -> length (xs \\ reverse xs) + length (xs `union` map succ xs))
  timed "permutations" [1 .. 8 :: Int] (sum . map head . permutations)
  timed "subsequences" [1 .. 15 :: Int] (sum . map length . subsequences)
  timed "transpose" (replicate 100 few) (sum . map sum . transpose)
  timed "inits, tails" few (\xs -> sum (map length (inits xs)) + sum (map length (tails xs)))
  timed "partition, span" numbers (\xs -> let (a, b) = partition even xs in length a + length (fst (span (> 0) b)))
  timed "zip3, scanl" numbers (\xs -> sum [a + b + c | (a, b, c) <- zip3 xs (scanl (+) 0 xs) (reverse xs)])
  timed "mapAccumL" numbers (sum . snd . mapAccumL (\total x -> (total + x, total)) 0)
  timed "lookup, index" (zip few few) (\table -> sum (mapMaybe (`lookup` table) [fst (table !! i) | i <- [0 .. 499]]))
  timed "maximumBy" numbers (maximumBy (comparing (`mod` 1001)))
  timed "isInfixOf" text (fromEnum . isInfixOf "zzzz")
  timed "words, lines" text (length . unlines . map (unwords . words) . lines)
  timed "Char" text (length . filter isAlpha . map toUpper)
  timed "NonEmpty" numbers (sum . map NonEmpty.head . NonEmpty.groupWith even)
  timed "show Int" numbers (length . concatMap show)
  timed "show Double" doubles (length . concatMap show)
  timed "show String" text (length . show)
  timed "show derived" few (length . show . shapes)
  timed "showFFloat" doubles (length . concatMap (\x -> showFFloat (Just 3) x ""))
  timed "showHex" numbers (length . concatMap (`showHex` ""))
  timed "read Int" (map show few) (sum . map read)
  timed "read Double" (map show doubles) (round . sum . map (read :: String -> Double))
  timed "read derived" (show (shapes (take 100 few))) (length . (read :: String -> [Shape]))
  timed "printf" few (length . concatMap (\n -> printf "%6d %s %.2f\n" n "x" (fromIntegral n / 3 :: Double) :: String))
  timed "ReadP" (unwords (map show few)) $
    sum . fst . head . ReadP.readP_to_S (ReadP.sepBy (length <$> ReadP.munch1 isDigit) (ReadP.char ' ') <* ReadP.eof)
  timed "Integer product" few (length . show . product . map toInteger)
  timed "Integer small" numbers (fromInteger . foldl' (\a x -> (a * 31 + toInteger x) `mod` 1000000007) 0)
  timed "Ratio" (take 200 few) (fromInteger . (`mod` 1000) . numerator . sum . map ((1 %) . toInteger))
  timed "gcd, power" numbers (sum . map (\x -> gcd x 360360 + x ^ (x .&. 7)))
  timed "rounding" doubles (sum . map (\x -> round x + floor x + ceiling (sqrt x) + truncate (x `mod'` 3)))
  timed "Complex" doubles (round . sum . map (\x -> magnitude ((x :+ 1) * cis x)))
  timed "Fixed" few (round . sum . map (\n -> fromIntegral n / 7 :: Centi))
  timed "Bits" numbers (fromIntegral . foldl' (\h x -> rotateL h 5 `xor` fromIntegral (popCount x)) (0 :: Word32))
  timed "replicateM" (9 :: Int) (\n -> length (replicateM n "abc"))
  timed "STRef" numbers (\xs -> runST (newSTRef 0 >>= \r -> mapM_ (modifySTRef' r . (+)) xs >> readSTRef r))
  timedIO "IORef" numbers
    (\xs -> newIORef 0 >>= \r -> forM_ xs (\x -> atomicModifyIORef' r (\a -> (a + x, ()))) >> readIORef r)
  timedIO "throw, catch" numbers
    (foldM (\ !a x -> (a + x <$ when (odd x) (throwIO Overflow)) `catch` \(_ :: ArithException) -> return a) 0)
