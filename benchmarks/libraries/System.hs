{-# LANGUAGE DeriveDataTypeable #-}
module Main (main) where

import Control.Monad
import qualified Data.ByteString.Builder as Builder
import qualified Data.ByteString.Char8 as C
import Data.Data
import Data.Dynamic
import Data.Maybe
import Data.Unique
import Foreign
import Foreign.C.String
import System.Directory
import System.Environment (lookupEnv)
import System.FilePath
import System.IO
import System.Mem.StableName
import System.Posix.Files
import System.Process (readProcess)
import Text.Printf
import Timing

data Tree = Leaf Int | Node Tree Tree deriving (Data)

numbers, few :: [Int]
numbers = scrambled 20000
few = scrambled 1000

output :: Handle -> IO ()
output file = do
  let written name input write = timedIO name input (\x -> 0 <$ write x)
      {-# INLINE written #-}
      text = prose 10000
  written "hPutChar" text (mapM_ (hPutChar file))
  written "hPutStrLn" (lines text) (mapM_ (hPutStrLn file))
  written "hPutStr words" (words text) (mapM_ (hPutStr file))
  written "hPrint Int" numbers (mapM_ (hPrint file))
  written "hPrint Double" few (mapM_ (hPrint file . (/ 7) . (fromIntegral :: Int -> Double)))
  written "hPrint list of pairs" (zip numbers numbers) (hPrint file)
  written "hPutStr, unlines, show" numbers (hPutStr file . unlines . map show)
  written "hPutStrLn, unwords, show" numbers (hPutStrLn file . unwords . map show)
  written "hPutStrLn, append" numbers (mapM_ (\n -> hPutStrLn file ("Case " ++ show n ++ ": " ++ show (2 * n))))
  written "hPutStr, comprehension" few
    (\xs -> hPutStr file [if odd (x + y) then '#' else '.' | x <- xs, y <- [1 .. 80]])
  written "hPrintf" few (mapM_ (\n -> hPrintf file "%6d %s %.2f\n" n "x" (fromIntegral n / 3 :: Double) :: IO ()))
  written "ByteString.hPutStrLn" (C.lines (C.pack text)) (mapM_ (C.hPutStrLn file))
  written "hPutBuilder" numbers (mapM_ (Builder.hPutBuilder file . Builder.intDec))

system :: IO ()
system = do
  let folder = "/usr/include"
      untilEnd get = withFile (folder </> "stdio.h") ReadMode $ \file ->
        let go !n = hIsEOF file >>= \done -> if done then return n else get file >>= go . (+ n) in go 0
  timedIO "hGetLine" () (const (untilEnd (fmap length . hGetLine)))
  timedIO "hGetChar" () (const (untilEnd (fmap fromEnum . hGetChar)))
  timedIO "listDirectory, doesFileExist" folder
    (\d -> listDirectory d >>= fmap length . filterM (doesFileExist . (d </>)))
  timedIO "getFileStatus" folder (fmap (length . filter isDirectory) . replicateM 100 . getFileStatus)
  timedIO "lookupEnv" "PATH" (fmap (sum . map length . catMaybes) . replicateM 100 . lookupEnv)
  timedIO "readProcess" "text" (fmap length . readProcess "cat" [])

memory :: IO ()
memory = do
  timedIO "peek, poke" numbers $ \xs -> withArrayLen xs $ \count start ->
    foldM (\ !total i -> peekElemOff start i >>= \x -> total + x <$ pokeElemOff start i total) 0 [0 .. count - 1]
  timedIO "alloca" numbers (foldM (\ !total x -> (+ total) <$> with x peek) 0)
  timedIO "mallocForeignPtr" numbers $
    foldM (\ !total x -> mallocForeignPtr >>= (`withForeignPtr` \p -> poke p x >> (+ total) <$> peek p)) 0
  timedIO "withCString" (words (prose 2000)) (fmap sum . mapM (`withCString` (fmap length . peekCString)))
  timedIO "StablePtr" few (mapM newStablePtr >=> fmap sum . mapM (\p -> deRefStablePtr p <* freeStablePtr p))
  timedIO "StableName" (map Just few) (fmap length . mapM makeStableName)
  timedIO "newUnique" (20000 :: Int) (fmap length . (`replicateM` newUnique))
  timed "Dynamic" numbers (sum . mapMaybe fromDynamic . reverse . map (\n -> if odd n then toDyn n else toDyn [n]))
  timed "gmapQ" (12 :: Int) $
    let tree d = if d == 0 then Leaf 1 else Node (tree (d - 1)) (tree (d - 1))
        total :: Data a => a -> Int
        total x = fromMaybe 0 (cast x) + sum (gmapQ total x)
     in total . tree

main :: IO ()
main = withFile "/dev/null" WriteMode output >> system >> memory
