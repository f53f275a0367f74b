-- Caching, specialisation and strictness leave each effect happening as often as call by need says.
{-# LANGUAGE BangPatterns #-}
import Control.Exception
import Control.Monad
import qualified Control.Monad.ST.Lazy as L
import qualified Data.STRef.Lazy as L
import Data.IORef
import Data.List
import System.IO.Unsafe
import qualified Data.Map as M

counter :: IORef Int
counter = unsafePerformIO (newIORef 0)
{-# NOINLINE counter #-}
tick :: Int -> Int
tick x = unsafePerformIO (modifyIORef counter (+1) >> return x)
count s = readIORef counter >>= \n -> putStrLn (s ++ " " ++ show n) >> writeIORef counter 0
class C a where m :: a -> Int
instance C () where m _ = tick 1
app :: (Int -> Int) -> Int -> Int -> Int
app f k n = go n where { go 0 = 0; go i = f k + go (i-1) }
{-# NOINLINE app #-}
ov :: Num a => a
ov = fromIntegral (tick 3)
lazyLoop = L.runST $ do { r <- L.newSTRef (0::Int); forM [1..5] $ \i -> do { L.modifySTRef r (+i); L.readSTRef r } }
mean xs = s / fromIntegral n where (s, n) = foldl' (\(!a,!b) x -> (a+x,b+1::Int)) (0::Double,0) xs
look k = M.findWithDefault 0 k t where t = M.fromList [(i, i*i) | i <- [1..20000::Int]]
main = do
  n <- newIORef 5 >>= readIORef
  print (sum [tick 1 | _ <- [1..n]]); count "const"
  print (sum [tick n | _ <- [1..n]]); count "inv"
  print (app tick 2 n); count "unknown"
  print (sum [m () | _ <- [1..n]]); count "method"
  print (sum [ov | _ <- [1..n]] :: Int); count "overloaded"
  forM_ [1..n] (\_ -> evaluate (tick 0)); count "io"
  let t = tick 7
  forM_ [1..n] (\_ -> evaluate t); count "shared"
  let f = let z = tick 9 in \y -> y + z
  print (map f [1..n]); count "pap"
  print (length [tick i + 1 | i <- [1..n]]); count "unused"
  print lazyLoop
  print (mean [1..1e4], sum (map look [1..20]))
  r <- try (evaluate (take 2 (1 : 2 : undefined) ++ [length (undefined : [])])); print (r :: Either ErrorCall [Int])
  r <- try (evaluate (foldr seq () [undefined | n > 9])); print (r :: Either ErrorCall ())
  q <- newIORef 0
  (writeIORef q 1 >> when (n > 0) (throwIO Overflow) >> print (undefined :: Int)) `catch` \e -> print (e :: ArithException)
  (writeIORef q 2 >> (return $! (n `div` 0)) >>= writeIORef q) `catch` \e -> print (e :: ArithException)
  readIORef q >>= print
