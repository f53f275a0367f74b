-- Every encoding of a handle, each way of recovering from bad text, and stable names.
import Control.Exception
import Control.Monad
import qualified Data.ByteString as B
import System.IO
import System.IO.Error
import System.Mem
import System.Mem.StableName

attempt :: Show a => IO a -> IO ()
attempt action = tryIOError action >>= putStrLn . either (show . ioeGetErrorType) show

writeWith :: TextEncoding -> String -> IO [Int]
writeWith encoding text = do
  withFile "encoded" WriteMode $ \file ->
    hSetEncoding file encoding >> hSetNewlineMode file (NewlineMode CRLF CRLF) >> hPutStr file text
  map fromIntegral . B.unpack <$> B.readFile "encoded"

readWith :: TextEncoding -> IO String
readWith encoding = withFile "encoded" ReadMode $ \file ->
  hSetEncoding file encoding >> hSetNewlineMode file universalNewlineMode >> hGetContents' file

stableNames :: IO ()
stableNames = do
  lists <- forM [1 .. 3000] (\n -> evaluate [n .. n + 1 :: Int])
  before <- mapM makeStableName lists
  performGC
  after <- mapM makeStableName lists
  print (before == after, or (zipWith eqStableName before (drop 1 after)))
  print (sum (concat lists))

main :: IO ()
main = do
  forM_ [utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le, utf32be] $ \encoding -> do
    attempt (writeWith encoding "a\233\n\x1F600") >> attempt (readWith encoding)
    let long = concat (replicate 9000 "\x1F600\n\8364")
    writeWith encoding long >> readWith encoding >>= print . (== long)
  forM_ [[255, 254, 97, 0], [0, 97], [216, 0, 0, 97], [0, 97, 0]] $ \bytes ->
    B.writeFile "encoded" (B.pack bytes) >> attempt (readWith utf16)
  forM_ ["", "//IGNORE", "//TRANSLIT", "//ROUNDTRIP"] $ \recovery -> do
    encoding <- mkTextEncoding ("utf-8" ++ recovery)
    B.writeFile "encoded" (B.pack [97, 255, 98]) >> attempt (readWith encoding)
    attempt (writeWith encoding "a\56575b")
  attempt (mkTextEncoding "no such")
  stableNames
