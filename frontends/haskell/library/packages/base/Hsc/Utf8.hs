{-# LANGUAGE NoImplicitPrelude #-}

-- | Strings as the operating system takes and gives them. They are UTF-8, and a byte that is not
-- stands for itself as a character from U+DC80 to U+DCFF, so that any file name survives the round trip.
module Hsc.Utf8 (encodeUtf8, systemString, peekUtf8, peekSystemString, lengthBeforeZero) where

import Hsc.Memory
import Hsc.Pure

encodeUtf8 :: String -> [Int]
encodeUtf8 = concatMap (encode . ord)
  where
    encode :: Int -> [Int]
    encode code
      | code < 0x80 = [code]
      | code >= 0xDC80 && code <= 0xDCFF = [code - 0xDC00]
      | otherwise = continue 0xC0 0x20 (intShr code 6) [trailing code]
    continue :: Int -> Int -> Int -> [Int] -> [Int]
    continue lead limit high bytes
      | high < limit = lead + high : bytes
      | otherwise = continue (lead + limit) (intShr limit 1) (intShr high 6) (trailing high : bytes)
    trailing bits = 0x80 + intAnd bits 0x3F
{-# NOINLINE encodeUtf8 #-}

-- | The encoded string and a zero, for passing to C.
systemString :: String -> IO Bytes
systemString text = do
  let encoded = encodeUtf8 text
  bytes <- newBytes (length encoded + 1)
  mapM_ (uncurry (writeBytes8 bytes)) (zip [0 ..] encoded)
  return bytes
{-# NOINLINE systemString #-}

-- | Decodes a number of bytes.
peekUtf8 :: Ptr a -> Int -> IO String
peekUtf8 start size = from 0
  where
    from :: Int -> IO String
    from at
      | at >= size = return []
      | otherwise = do
          lead <- peek8 (start `plusPtr` at)
          let width = intLeadingZeros (intXor lead 0xFF) - 56
              emit !code next = let !c = unsafeChr code in fmap (c :) (from next)
          code <- gather (at + 1) (at + width) (intAnd lead (intShr 0x7F width))
          if lead < 0x80 || not (isValid width code)
            then emit (if lead < 0x80 then lead else 0xDC00 + lead) (at + 1)
            else emit code (at + width)
    gather :: Int -> Int -> Int -> IO Int
    gather at end !code
      | at >= end = return code
      | at >= size = return (-1)
      | otherwise = do
          byte <- peek8 (start `plusPtr` at)
          if intShr byte 6 == 2 then gather (at + 1) end (code * 64 + byte - 0x80) else return (-1)
    isValid :: Int -> Int -> Bool
    isValid 2 code = code >= 0x80
    isValid 3 code = code >= 0x800 && intShr code 11 /= 0x1B
    isValid width code = width == 4 && code >= 0x10000 && code <= 0x10FFFF
{-# NOINLINE peekUtf8 #-}

lengthBeforeZero :: Ptr a -> IO Int
lengthBeforeZero start = go 0
  where go !count = peek8 (start `plusPtr` count) >>= \byte -> if byte == 0 then return count else go (count + 1)

peekSystemString :: Ptr a -> IO String
peekSystemString start = lengthBeforeZero start >>= peekUtf8 start
{-# NOINLINE peekSystemString #-}
