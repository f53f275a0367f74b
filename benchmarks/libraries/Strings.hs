{-# LANGUAGE OverloadedStrings #-}
module Main (main) where

import qualified Data.ByteString as B
import qualified Data.ByteString.Builder as Builder
import qualified Data.ByteString.Char8 as C
import qualified Data.ByteString.Lazy.Char8 as L
import Data.Char
import Data.List (sort, unfoldr)
import qualified Data.Text as T
import qualified Data.Text.Encoding as T
import qualified Data.Text.IO as T
import qualified Data.Text.Lazy as LT
import qualified Data.Text.Lazy.Builder as LT
import qualified Data.Text.Lazy.Builder.Int as LT
import qualified Data.Text.Read as T
import System.Directory (getTemporaryDirectory, removeFile)
import System.IO
import Timing

string :: String
string = prose 20000

numbers :: [Int]
numbers = scrambled 20000

byteStrings :: IO ()
byteStrings = do
  let b = C.pack string
      digits = C.pack (unwords (map show numbers))
      built = fromIntegral . L.length . Builder.toLazyByteString
  timed "ByteString.pack" string (B.length . C.pack)
  timed "ByteString.unpack" b (length . reverse . C.unpack)
  timed "ByteString.lines" b (sum . map B.length . C.lines)
  timed "ByteString.words" b (sum . map B.length . C.words)
  timed "ByteString.unwords" (C.words b) (B.length . C.unwords)
  timed "ByteString.map" b (B.length . B.map (+ 1))
  timed "ByteString.filter" b (B.length . C.filter (> 'f'))
  timed "ByteString.foldl'" b (B.foldl' (\h x -> h * 33 + fromIntegral x) 0)
  timed "ByteString.index" b (\s -> sum [fromIntegral (B.index s i) | i <- [0 .. B.length s - 1]])
  timed "ByteString.count" b (C.count '\n')
  timed "ByteString.elemIndex" b (sum . C.elemIndex '!')
  timed "ByteString.split" b (length . C.split ' ')
  timed "ByteString.reverse" b (B.length . B.reverse)
  timed "ByteString.replicate" (100000 :: Int) (\n -> B.length (B.replicate n 7))
  timed "ByteString.breakSubstring" b (B.length . fst . B.breakSubstring "zzzza")
  timed "ByteString.compare" (C.words b) (B.length . last . init . sort)
  timed "ByteString.sort" b (B.length . B.sort)
  timed "ByteString.readInt" digits (sum . unfoldr (C.readInt . C.dropWhile isSpace))
  timed "Lazy ByteString.readInt" (L.fromStrict digits) (sum . unfoldr (L.readInt . L.dropWhile isSpace))
  timed "Lazy ByteString.lines, words" (L.fromStrict b) (length . concatMap L.words . L.lines)
  timed "Builder.intDec" numbers (built . foldMap (\n -> Builder.intDec n <> Builder.char7 '\n'))
  timed "Builder.word32LE" numbers (built . foldMap (Builder.word32LE . fromIntegral))
  timed "Builder.wordHex" numbers (built . foldMap (Builder.wordHex . fromIntegral))
  timed "Builder.stringUtf8" string (built . Builder.stringUtf8)
  timed "Builder.byteString" (C.words b) (built . foldMap Builder.byteString)

texts :: IO ()
texts = do
  let t = T.pack string
  timed "Text.pack" string (T.length . T.copy . T.pack)
  timed "Text.unpack" t (length . reverse . T.unpack)
  timed "Text.length" t T.length
  timed "Text.lines" t (length . T.lines)
  timed "Text.words" t (length . T.words)
  timed "Text.unwords" (T.words t) (fromEnum . T.last . T.unwords)
  timed "Text.map, filter" t (T.length . T.filter (> 'f') . T.map succ)
  timed "Text.toUpper" t (fromEnum . T.last . T.copy . T.toUpper)
  timed "Text.foldl'" t (T.foldl' (\h c -> h * 33 + ord c) 0)
  timed "Text.uncons" t (let go !n = maybe n (\(c, rest) -> go (n + ord c) rest) . T.uncons in go 0)
  timed "Text.splitOn" t (length . T.splitOn "a ")
  timed "Text.replace" t (fromEnum . T.last . T.replace "ab" "xyz")
  timed "Text.strip, isPrefixOf" (T.words t) (length . filter (T.isPrefixOf "a" . T.strip))
  timed "Text.append, snoc" (T.words t) (sum . map (\w -> fromEnum (T.last (T.copy (T.snoc (w <> w) '.')))))
  timed "Text.reverse" t (fromEnum . T.last . T.reverse)
  timed "Text.chunksOf" t (length . T.chunksOf 50)
  timed "Text.justifyRight" (T.words t) (length . filter T.null . map (T.justifyRight 12 ' '))
  timed "Text.compare" (T.words t) (T.length . last . init . sort)
  timed "Text.decodeUtf8" (T.encodeUtf8 t) (fromEnum . T.last . T.decodeUtf8)
  timed "Text.decimal" (map (T.pack . show) numbers) (sum . map (either (const 0) fst . T.decimal))
  timed "Text.double" (map (T.pack . (++ ".25") . show) numbers) (round . sum . map (either (const 0) fst . T.double))
  timed "Text builder" numbers (fromIntegral . LT.length . LT.toLazyText . foldMap (\n -> LT.decimal n <> ", "))
  timed "Lazy Text.words" (LT.fromStrict t) (length . LT.words)

files :: FilePath -> IO ()
files path = do
  let eachLine get = withFile path ReadMode $ \file ->
        let go !n = hIsEOF file >>= \done -> if done then return n else get file >> go (n + 1) in go 0
  writeFile path string
  timedIO "String writeFile" string (\s -> 0 <$ writeFile path s)
  timedIO "Text.writeFile" (T.pack string) (\t -> 0 <$ T.writeFile path t)
  timedIO "Text.hPutStrLn" (T.lines (T.pack string))
    (\ts -> 0 <$ withFile path WriteMode (\h -> mapM_ (T.hPutStrLn h) ts))
  timedIO "String readFile" path (fmap length . readFile)
  timedIO "Text.readFile" path (fmap (fromEnum . T.last) . T.readFile)
  timedIO "ByteString.readFile" path (fmap B.length . B.readFile)
  timedIO "Text.hGetLine" () (const (eachLine T.hGetLine))
  timedIO "ByteString.hGetLine" () (const (eachLine C.hGetLine))

main :: IO ()
main = do
  byteStrings >> texts
  (path, file) <- getTemporaryDirectory >>= (`openTempFile` "strings.txt")
  hClose file >> files path >> removeFile path
