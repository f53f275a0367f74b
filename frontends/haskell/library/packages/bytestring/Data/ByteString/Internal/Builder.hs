-- | Writes bytes into one buffer after another, as the chunks are needed. No write is split between two chunks.
module Data.ByteString.Internal.Builder (Builder, bounded, element, wholeSlice, flush, runBuilder, decimalInt) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.String
import Hsc.Memory
import Hsc.Pure

-- | The rest of the work, given a buffer and how much of it is full.
type Step = Bytes -> Int -> IO [Slice]

newtype Builder = Builder {runThen :: Step -> Step}

instance Semigroup Builder where
  first <> second = Builder (\next bytes at -> runThen first (runThen second next) bytes at)

instance Monoid Builder where
  mempty = Builder id

instance IsString Builder where
  fromString = foldMap (element utf8Codec)

-- | Some of the chunks may be empty.
runBuilder :: Builder -> [Slice]
runBuilder builder = inNewBuffer 128 (runThen builder (\bytes at -> pure <$> trimmedPrefix bytes at))

inNewBuffer :: Int -> Step -> [Slice]
inNewBuffer room next = runIO (newBytes room >>= \bytes -> next bytes 0)

-- | Ends the chunk, adds others, and goes on in a buffer that is larger if this one was well used.
endChunk :: [Slice] -> Step -> Step
endChunk others next bytes at = do
  full <- trimmedPrefix bytes at
  return (full : others ++ inNewBuffer (max 128 (min 32752 (8 * at))) next)
{-# NOINLINE endChunk #-}

flush :: Builder
flush = Builder (endChunk [])

-- | A write of at most so many bytes, which is 128 or less. It yields the offset after them.
bounded :: Int -> (Bytes -> Int -> IO Int) -> Builder
bounded most write = Builder $ \next ->
  let attempt !bytes !at
        | at + most <= bytesLength bytes = write bytes at >>= next bytes
        | otherwise = endChunk [] attempt bytes at
   in attempt
{-# INLINE bounded #-}

element :: Codec e -> e -> Builder
element codec x = bounded (widest codec) (\bytes at -> encodeAt codec bytes at x)
{-# INLINE element #-}

wholeSlice :: Slice -> Builder
wholeSlice slice = Builder $ \next bytes at ->
  if at + size slice <= bytesLength bytes then writeSlice bytes at slice >>= next bytes else endChunk [slice] next bytes at

decimalInt :: Int -> Builder
decimalInt n = bounded 20 $ \bytes at ->
  let -- Counts in negative numbers, of which there is one more.
      digits :: Int -> Int -> IO Int
      digits start m = do
        end <- if m > -10 then return start else digits start (m `quot` 10)
        writeBytes8 bytes end (ord '0' - m `rem` 10)
        return (end + 1)
   in if n < 0 then writeBytes8 bytes at (ord '-') >> digits (at + 1) n else digits at (negate n)
