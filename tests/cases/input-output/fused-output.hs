-- Strings that are written piece by piece reach the file when they would have if they had been built first.
import Control.Exception
import Control.Monad
import System.Directory
import System.IO
import System.IO.Unsafe

-- | What a file holds after an action that may fail, in each buffering mode.
written :: (Handle -> IO ()) -> IO ()
written write = forM_ [NoBuffering, LineBuffering, BlockBuffering Nothing] $ \mode -> do
  (path, file) <- getTemporaryDirectory >>= (`openTempFile` "fused.txt")
  hSetBuffering file mode
  write file `catch` \(ErrorCall message) -> hPutStr file ('!' : message)
  hClose file
  text <- readFile path
  print (length text, take 70 (drop (length text - 70) text))
  removeFile path

failingAt :: Int -> Int -> Int
failingAt bad n = if n == bad then errorWithoutStackTrace "bad" else n

main :: IO ()
main = do
  let edges = [minBound, -10, -1, 0, 9, 10, 99, 100, 10 ^ 18 - 1, 10 ^ 18, maxBound] :: [Int]
  mapM_ print edges
  putStrLn (unwords (map show edges))
  putStr (unlines (map (show . (* 2) . toInteger) edges))
  putStr (unlines [unwords [show (x * y) | y <- [1 .. x]] | x <- [0 .. 3 :: Int]])
  print (take 4 (unwords ("abc" : "def" : undefined)), take 4 (unwords ["abc", undefined]))
  print (take 4 (unlines ("abc" : undefined)), unwords [], unwords ["", ""], unlines [""])
  written (\file -> hPutStr file (unlines (map (show . failingAt 5) [1 ..])))
  written (\file -> hPutStr file (unlines (map (show . failingAt 1500) [1 ..])))
  written (\file -> hPutStrLn file (unwords (map (show . failingAt 1500) [1 ..])))
  written (\file -> hPutStrLn file (unwords (map show [1 .. 3000 :: Int])))
  written (\file -> hPutStrLn file (unwords [show (unsafePerformIO (n <$ hPrint file (-n))) | n <- [1 .. 3 :: Int]]))
  (path, file) <- getTemporaryDirectory >>= (`openTempFile` "fused.txt")
  hClose file >> removeFile path
  hPrint file (failingAt 1 1) `catch` \problem -> const (putStrLn "closed") (problem :: IOException)
