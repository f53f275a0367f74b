-- Forty data types pass through one function that is never copied, along with scalars, functions and thunks.
import Data.IORef

data T0 = A0 Int | B0 T1; data T1 = A1 | B1 Char
data T2 = A2 Int | B2 T3; data T3 = A3 | B3 Char
data T4 = A4 Int | B4 T5; data T5 = A5 | B5 Char
data T6 = A6 Int | B6 T7; data T7 = A7 | B7 Char
data T8 = A8 Int | B8 T9; data T9 = A9 | B9 Char
data T10 = A10 Int | B10 T11; data T11 = A11 | B11 Char
data T12 = A12 Int | B12 T13; data T13 = A13 | B13 Char
data T14 = A14 Int | B14 T15; data T15 = A15 | B15 Char
data T16 = A16 Int | B16 T17; data T17 = A17 | B17 Char
data T18 = A18 Int | B18 T19; data T19 = A19 | B19 Char
data T20 = A20 Int | B20 T21; data T21 = A21 | B21 Char
data T22 = A22 Int | B22 T23; data T23 = A23 | B23 Char
data T24 = A24 Int | B24 T25; data T25 = A25 | B25 Char
data T26 = A26 Int | B26 T27; data T27 = A27 | B27 Char
data T28 = A28 Int | B28 T29; data T29 = A29 | B29 Char
data T30 = A30 Int | B30 T31; data T31 = A31 | B31 Char
data T32 = A32 Int | B32 T33; data T33 = A33 | B33 Char
data T34 = A34 Int | B34 T35; data T35 = A35 | B35 Char
data T36 = A36 Int | B36 T37; data T37 = A37 | B37 Char
data T38 = A38 Int | B38 T39; data T39 = A39 | B39 Char

-- Keeps its argument in a cell for a while.
through :: a -> IO a
through x = newIORef [x, x] >>= fmap last . readIORef
{-# NOINLINE through #-}

check :: a -> (a -> String) -> IO ()
check x describe = through x >>= putStr . (++ " ") . describe
{-# NOINLINE check #-}

main :: IO ()
main = do
  check (B0 (B1 'a')) (\(B0 (B1 c)) -> [c]) >> check A1 (\t -> case t of { A1 -> "1"; _ -> "" })
  check (B2 (B3 'b')) (\(B2 (B3 c)) -> [c]) >> check A3 (\t -> case t of { A3 -> "3"; _ -> "" })
  check (B4 (B5 'c')) (\(B4 (B5 c)) -> [c]) >> check A5 (\t -> case t of { A5 -> "5"; _ -> "" })
  check (B6 (B7 'd')) (\(B6 (B7 c)) -> [c]) >> check A7 (\t -> case t of { A7 -> "7"; _ -> "" })
  check (B8 (B9 'e')) (\(B8 (B9 c)) -> [c]) >> check A9 (\t -> case t of { A9 -> "9"; _ -> "" })
  check (B10 (B11 'f')) (\(B10 (B11 c)) -> [c]) >> check A11 (\t -> case t of { A11 -> "11"; _ -> "" })
  check (B12 (B13 'g')) (\(B12 (B13 c)) -> [c]) >> check A13 (\t -> case t of { A13 -> "13"; _ -> "" })
  check (B14 (B15 'h')) (\(B14 (B15 c)) -> [c]) >> check A15 (\t -> case t of { A15 -> "15"; _ -> "" })
  check (B16 (B17 'i')) (\(B16 (B17 c)) -> [c]) >> check A17 (\t -> case t of { A17 -> "17"; _ -> "" })
  check (B18 (B19 'j')) (\(B18 (B19 c)) -> [c]) >> check A19 (\t -> case t of { A19 -> "19"; _ -> "" })
  check (B20 (B21 'k')) (\(B20 (B21 c)) -> [c]) >> check A21 (\t -> case t of { A21 -> "21"; _ -> "" })
  check (B22 (B23 'l')) (\(B22 (B23 c)) -> [c]) >> check A23 (\t -> case t of { A23 -> "23"; _ -> "" })
  check (B24 (B25 'm')) (\(B24 (B25 c)) -> [c]) >> check A25 (\t -> case t of { A25 -> "25"; _ -> "" })
  check (B26 (B27 'n')) (\(B26 (B27 c)) -> [c]) >> check A27 (\t -> case t of { A27 -> "27"; _ -> "" })
  check (B28 (B29 'o')) (\(B28 (B29 c)) -> [c]) >> check A29 (\t -> case t of { A29 -> "29"; _ -> "" })
  check (B30 (B31 'p')) (\(B30 (B31 c)) -> [c]) >> check A31 (\t -> case t of { A31 -> "31"; _ -> "" })
  check (B32 (B33 'q')) (\(B32 (B33 c)) -> [c]) >> check A33 (\t -> case t of { A33 -> "33"; _ -> "" })
  check (B34 (B35 'r')) (\(B34 (B35 c)) -> [c]) >> check A35 (\t -> case t of { A35 -> "35"; _ -> "" })
  check (B36 (B37 's')) (\(B36 (B37 c)) -> [c]) >> check A37 (\t -> case t of { A37 -> "37"; _ -> "" })
  check (B38 (B39 't')) (\(B38 (B39 c)) -> [c]) >> check A39 (\t -> case t of { A39 -> "39"; _ -> "" })
  check (sum [1 .. 100 :: Int]) show >> check (2.5 :: Double) show >> check (+ (1 :: Integer)) (show . ($ 41))
  check undefined (const "lazy") >> putStrLn ""
