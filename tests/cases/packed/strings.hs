{-# LANGUAGE OverloadedStrings #-}
-- Lazy strings must answer alike however they are cut into chunks, and as strict ones do.
import qualified Data.ByteString as B
import Data.ByteString.Builder
import qualified Data.ByteString.Builder.Prim as P
import Data.ByteString.Internal (ByteString (PS))
import qualified Data.ByteString.Char8 as B (lines, readInt)
import qualified Data.ByteString.Lazy as LB
import Data.Char
import Data.List (nub)
import qualified Data.Text as T
import Data.Text.Encoding
import Data.Text.Encoding.Error
import qualified Data.Text.Lazy as L
import qualified Data.Text.Lazy.Encoding as L
import qualified Data.Text.Read as T

sample :: T.Text
sample = "  aß::é😀:::b \n c::  "

main :: IO ()
main = do
  let bytes = encodeUtf8 sample
      cuts = [L.fromChunks (T.chunksOf n sample) | n <- [1, 2, 3, 5, 99]]
      everyCut f = print (nub (map f cuts) :: [[L.Text]])
  mapM_ everyCut
    [ L.splitOn "::", L.words, L.lines, L.group, L.chunksOf 7, L.split (== ':'), map fst . L.breakOnAll ":"
    , \t -> [L.strip t, L.takeEnd 6 t, L.dropEnd 6 t, L.reverse t, L.toUpper t, L.replace "é😀:" "-" t, L.center 23 '*' t]
    , \t -> [L.takeWhileEnd (/= 'b') t, L.init t, maybe "no" id (L.stripSuffix "c::  " t), L.pack (show (compare t "  aß;"))]
    ]
  print (T.splitOn "::" sample, T.length sample, T.index sample 7, T.toCaseFold sample, T.toTitle "ǆa ßB", T.dropAround isSpace sample)
  print (nub [L.decodeUtf8 (LB.fromChunks [B.take n bytes, B.drop n bytes]) | n <- [0 .. B.length bytes]])
  print (map (decodeUtf8With lenientDecode) ["\xED\xA0\x80", "a\xF4\x90\x80\x80", "\xC1\xBF"], decodeUtf16LE (encodeUtf16LE sample) == sample)
  print (B.lines bytes, B.breakSubstring ":::" bytes, B.sort bytes, B.split 58 bytes, B.readInt "-12x", T.double "1.5e2x")
  print (toLazyByteString (intDec minBound <> word16BE 258 <> charUtf8 '€' <> int8HexFixed (-2) <> byteString bytes))
  print (LB.length (toLazyByteString (foldMap intDec [1 .. 20000])), LB.take 5 (toLazyByteString (foldMap intDec [9 ..])))
  let pieces = [B.singleton byte | byte <- B.unpack (bytes <> "\xE0\x80z\xF0\x9F")]
      decodings = scanl (\(Some _ _ more) -> more) (streamDecodeUtf8With lenientDecode "") pieces
  print (mconcat [text | Some text _ _ <- decodings], last decodings)
  print [L.toStrict (decode (LB.fromChunks (map B.singleton (LB.unpack (encode (last cuts)))))) == sample
        | (encode, decode) <- [(L.encodeUtf16LE, L.decodeUtf16LE), (L.encodeUtf16BE, L.decodeUtf16BE), (L.encodeUtf32BE, L.decodeUtf32BE)]]
  let escape = P.condB (== 58) (P.liftFixedToBounded (('%',) P.>$< P.char7 P.>*< P.word8HexFixed)) (P.liftFixedToBounded P.word8)
  print (toLazyByteString (encodeUtf8BuilderEscaped escape sample <> P.primMapListBounded P.intDec [1, -2]))
  print (case B.drop 2 bytes of PS owner offset count -> PS owner (offset + 1) (count - 9))
