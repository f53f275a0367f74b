-- A constant stays alive while only a bare code pointer, held in data, leads to it.
import Data.IORef

table :: [Int]
table = map (* 3) [1 .. 200]
{-# NOINLINE table #-}

lookUp, twice :: Int -> Int
lookUp i = table !! i
twice i = 2 * i

churn :: Int -> Int
churn n = length (reverse [1 .. n])
{-# NOINLINE churn #-}

run :: IORef [Int -> Int] -> Int -> IO ()
run ref i = readIORef ref >>= \fs -> print (churn (100 + i `mod` 7), [f $! i | f <- fs])
{-# NOINLINE run #-}

register :: IORef [Int -> Int] -> (Int -> Int) -> IO ()
register ref f = readIORef ref >>= \fs -> writeIORef ref (f : fs)
{-# NOINLINE register #-}

main :: IO ()
main = do
  ref <- newIORef []
  register ref twice
  register ref lookUp
  mapM_ (run ref) [199, 5, 100, 198]
