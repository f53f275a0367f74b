-- | UTF-8.
module Data.ByteString.Internal.Utf8 (utf8Codec, validPrefix, unfinishedSize) where

import Data.Bits
import Data.ByteString.Internal.Slice
import Hsc.Memory
import Hsc.Pure

-- | Decodes only valid bytes. A surrogate is encoded as U+FFFD.
utf8Codec :: Codec Char
utf8Codec = Codec
  { widest = 4
  , decodeAt = \slice at -> let lead = byteAt slice at in unsafeChr (if lead < 0x80 then lead else wideCode slice at)
  , stepOn = \slice at -> let lead = byteAt slice at in if lead < 0x80 then at + 1 else at + widthOf lead
  , stepBack = \slice end -> until (not . isTrailing . byteAt slice) (subtract 1) (end - 1)
  , encodeAt = \bytes at c ->
      if isAscii c then writeBytes8 bytes at (ord c) >> return (at + 1) else writeWide bytes at c
  , countIn = inC countCharacters
  , offsetAfter = \wanted slice -> inC skipCharacters slice wanted
  , offsetOf = \c slice -> if isAscii c then inC findByte slice (ord c) else offsetOfWide c slice
  }

foreign import ccall unsafe "hs_count_characters" countCharacters :: Bytes -> Int -> Int -> Int
foreign import ccall unsafe "hs_skip_characters" skipCharacters :: Bytes -> Int -> Int -> Int -> Int

offsetOfWide :: Char -> Slice -> Int
offsetOfWide c slice = if isSurrogate (ord c) || at < 0 then size slice else at
  where at = search (filledUpTo 4 (\bytes -> writeWide bytes 0 c)) slice

widthOf :: Int -> Int
widthOf lead = countLeadingZeros (lead `xor` 0xFF) - 56

isTrailing :: Int -> Bool
isTrailing byte = byte .&. 0xC0 == 0x80

wideCode :: Slice -> Int -> Int
wideCode slice at =
  foldl' (\code k -> code * 64 + byteAt slice (at + k) - 0x80) (lead .&. shiftR 0x7F width) [1 .. width - 1]
  where
    lead = byteAt slice at
    width = widthOf lead
{-# NOINLINE wideCode #-}

widthFor :: Int -> Int
widthFor code
  | code < 0x80 = 1
  | code < 0x800 = 2
  | code < 0x10000 = 3
  | otherwise = 4

isSurrogate :: Int -> Bool
isSurrogate code = shiftR code 11 == 0x1B

writeWide :: Bytes -> Int -> Char -> IO Int
writeWide bytes at c = do
  writeBytes8 bytes at (shiftR 0xF00 width .&. 0xF0 .|. sixth 0)
  forM_ [1 .. width - 1] (\k -> writeBytes8 bytes (at + k) (0x80 .|. sixth k))
  return (at + width)
  where
    code = if isSurrogate (ord c) then 0xFFFD else ord c
    width = widthFor code
    sixth k = shiftR code (6 * (width - 1 - k)) .&. 0x3F
{-# NOINLINE writeWide #-}

-- | The size of the longest start that is valid.
validPrefix :: Slice -> Int
validPrefix slice = go 0
  where
    go !at
      | at >= size slice = at
      | byteAt slice at < 0x80 = go (at + inC asciiPrefix (after at slice))
      | width >= 2 && width <= 4 && at + width <= size slice
      , all (isTrailing . byteAt slice) [at + 1 .. at + width - 1]
      , widthFor code == width && code <= 0x10FFFF && not (isSurrogate code) = go (at + width)
      | otherwise = at
      where
        width = widthOf (byteAt slice at)
        code = wideCode slice at

-- | How many bytes at the end are the start of a character, which more bytes could complete.
unfinishedSize :: Slice -> Int
unfinishedSize slice = sum (take 1 (filter (isUnfinished . lastBytes) [1 .. min 3 (size slice)]))
  where
    lastBytes count = after (size slice - count) slice
    isUnfinished start = validPrefix start == 0 && any (completes start) [0x80, 0xBF]
    completes start filler = validPrefix (start <> filled 3 (\bytes -> fillWithByte bytes 3 filler)) > 0
