-- | MD5, as RFC 1321 defines it.
module GHC.Fingerprint
  ( Fingerprint (..), fingerprint0, fingerprintFingerprints, fingerprintData, fingerprintString, getFileHash
  ) where

import Data.Bits
import Data.Char (ord)
import Data.Word
import Foreign.Marshal.Array (peekArray)
import Foreign.Ptr (Ptr)
import GHC.Fingerprint.Type
import System.IO

fingerprint0 :: Fingerprint
fingerprint0 = Fingerprint 0 0

fingerprintFingerprints :: [Fingerprint] -> Fingerprint
fingerprintFingerprints prints = md5 [byte | Fingerprint high low <- prints, byte <- concatMap bigEndian [high, low]]

fingerprintData :: Ptr Word8 -> Int -> IO Fingerprint
fingerprintData start count = md5 <$> peekArray count start

fingerprintString :: String -> Fingerprint
fingerprintString = md5 . concatMap (\c -> bigEndian (fromIntegral (ord c) :: Word32))

getFileHash :: FilePath -> IO Fingerprint
getFileHash path = withBinaryFile path ReadMode $ \file -> do
  text <- hGetContents file
  return $! md5 (map (fromIntegral . ord) text)

bigEndian :: (Integral w, FiniteBits w) => w -> [Word8]
bigEndian word = [fromIntegral (shiftR word at) | at <- [finiteBitSize word - 8, finiteBitSize word - 16 .. 0]]

data State = State !Word32 !Word32 !Word32 !Word32

md5 :: [Word8] -> Fingerprint
md5 = absorb (State 0x67452301 0xEFCDAB89 0x98BADCFE 0x10325476) . padded 0
  where
    padded :: Word64 -> [Word8] -> [Word8]
    padded !count (byte : rest) = byte : padded (count + 1) rest
    padded count [] = 0x80 : replicate (fromIntegral ((55 - count) .&. 63)) 0 ++ reverse (bigEndian (8 * count))
    absorb (State a b c d) [] = Fingerprint (joined a b) (joined c d)
    absorb state bytes = absorb (mixBlock state (littleWords (take 64 bytes))) (drop 64 bytes)
    joined first second = byteSwap64 (fromIntegral first .|. shiftL (fromIntegral second) 32)
    littleWords [] = []
    littleWords bytes =
      foldr (\byte high -> shiftL high 8 .|. fromIntegral byte) 0 (take 4 bytes) : littleWords (drop 4 bytes)

mixBlock :: State -> [Word32] -> State
mixBlock start@(State a0 b0 c0 d0) block = case foldl' step start (zip3 [0 ..] sines rotations) of
  State a b c d -> State (a0 + a) (b0 + b) (c0 + c) (d0 + d)
  where
    step (State a b c d) (i, sine, places) = State d (b + rotateL (a + mixed + sine + block !! (at .&. 15)) places) b c
      where
        (mixed, at) = case i `quot` 16 of
          0 -> (b .&. c .|. complement b .&. d, i)
          1 -> (d .&. b .|. complement d .&. c, 5 * i + 1)
          2 -> (b `xor` c `xor` d, 3 * i + 5)
          _ -> (c `xor` (b .|. complement d), 7 * i)

sines :: [Word32]
sines = [floor (abs (sin n) * 0x100000000) | n <- [1 .. 64 :: Double]]

rotations :: [Int]
rotations = concatMap (take 16 . cycle) [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]]
