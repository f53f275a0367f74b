-- Objects of every kind, held by roots of every kind, are slid down over the garbage between them.
import Control.Concurrent
import Control.Exception (evaluate)
import Control.Monad
import Data.Array.IO
import Data.IORef
import Data.List (partition)
import Data.Maybe (isJust)
import System.Mem
import System.Mem.StableName
import System.Mem.Weak

data Parcel = Parcel
  { cell :: IORef [Int],
    boxes :: IOArray Int String,
    bytes :: IOUArray Int Int,
    number :: !Integer,
    halves :: ([Int], [Int]),
    label :: [Int],
    name :: StableName [Int]
  }

-- The arrays' lengths lie on both sides of the collector's blocks.
pack :: Int -> IO Parcel
pack n = do
  ref <- newIORef [n ..]
  strings <- newListArray (0, n) (map show [n ..])
  raw <- newListArray (0, n) [n ..]
  let (evens, odds) = partition even [1 .. n]
  numbers <- readIORef ref >>= evaluate
  Parcel ref strings raw (7 ^ (20 * n)) (evens, odds) numbers <$> makeStableName numbers

-- Makes old objects point to young ones.
disturb :: Int -> Parcel -> IO ()
disturb turn parcel = do
  modifyIORef (cell parcel) ((turn :) . drop 2)
  writeArray (boxes parcel) 0 (show turn)
  void (evaluate (length (take turn (fst (halves parcel)))))

weigh :: Parcel -> IO Integer
weigh parcel = do
  numbers <- (++) <$> (take 9 <$> readIORef (cell parcel)) <*> getElems (bytes parcel)
  strings <- getElems (boxes parcel)
  renamed <- evaluate (label parcel) >>= makeStableName
  when (renamed /= name parcel) (putStrLn "a stable name has changed")
  return (number parcel `mod` 1000003 + toInteger (sum (numbers ++ map read strings ++ uncurry (++) (halves parcel))))

-- Waits with a parcel in each frame of its stack.
hold :: IO () -> [Parcel] -> IO Integer
hold wait [] = 0 <$ wait
hold wait (parcel : rest) = (+) <$> hold wait rest <*> weigh parcel

squares :: [Int]
squares = [n * n | n <- [1 ..]]

main :: IO ()
main = do
  shelf <- newArray (0, 10000) Nothing :: IO (IOArray Int (Maybe Parcel))
  let places = [0, 50 .. 9950]
      shelved = fmap concat (forM places (fmap (maybe [] pure) . readArray shelf))
  weaks <- forM places $ \place -> do
    parcel <- pack (place `div` 50)
    writeArray shelf place (Just parcel)
    mkWeakIORef (cell parcel) (return ())
  [asleep, woken] <- replicateM 2 newEmptyMVar
  held <- newEmptyMVar
  _ <- forkIO (mapM pack [1 .. 70] >>= hold (putMVar asleep () >> takeMVar woken) >>= putMVar held)
  takeMVar asleep
  forM_ [7, 5, 3, 2] $ \turn -> do
    performGC >> performGC
    forM_ places $ \place -> when (place `div` 50 `mod` turn == 0) (writeArray shelf place Nothing)
    shelved >>= mapM_ (disturb turn)
    performGC
    total <- shelved >>= fmap sum . mapM weigh
    alive <- length . filter isJust <$> mapM deRefWeak weaks
    print (total, alive, squares !! (3000 `div` turn))
  shelved >>= print . length
  putMVar woken ()
  takeMVar held >>= print
