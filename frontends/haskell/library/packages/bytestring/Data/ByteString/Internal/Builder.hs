-- | Writes bytes into one buffer after another, as the chunks are needed. No write is split between two chunks.
module Data.ByteString.Internal.Builder
  ( Builder, bounded, element, elements, wholeSlice, ownChunk, flush, runBuilder, decimalInt, digitsOf
  ) where

import Data.ByteString.Internal.Slice
import Data.ByteString.Internal.Utf8
import Data.String
import Hsc.Memory
import Hsc.Pure

-- | The rest of the work, given a buffer and how much of it is full.
type Step = Bytes -> Int -> IO [Slice]

newtype Builder = Builder {runThen :: Step -> Step}

instance Semigroup Builder where
  first <> second = Builder (\next bytes at -> runThen first (\b i -> runThen second next b i) bytes at)

instance Monoid Builder where
  mempty = Builder id

instance IsString Builder where
  fromString = elements utf8Codec

instance Show Builder where
  showsPrec precedence = showsPrec precedence . concatMap (decodeAll (byteCodec unsafeChr ord)) . runBuilder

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
bounded most write = Builder $ \next !bytes !at ->
  let proceed buffer start = write buffer start >>= \ !end -> next buffer end
   in if at + most <= bytesLength bytes then proceed bytes at else endChunk [] proceed bytes at
{-# INLINE bounded #-}

element :: Codec e -> e -> Builder
element codec x = bounded (widest codec) (\bytes at -> encodeAt codec bytes at x)
{-# INLINE element #-}

elements :: Codec e -> [e] -> Builder
elements codec list = Builder (\next -> go next list)
  where
    go next [] !bytes !at = next bytes at
    go next rest@(x : xs) bytes at
      | at + widest codec <= bytesLength bytes = encodeAt codec bytes at x >>= go next xs bytes
      | otherwise = endChunk [] (go next rest) bytes at

ownChunk :: Slice -> Builder
ownChunk slice = Builder (endChunk [slice])

-- | Writes a number's groups of so many bits, the highest first, each as a byte.
digitsOf :: Int -> Int -> (Int -> Int) -> Word -> Builder
digitsOf count bits spell !n = bounded count (\bytes at -> at + count <$ go bytes at (at + count - 1) (wordToInt n))
  where
    go !bytes !start !place !left = when (place >= start) $ do
      writeBytes8 bytes place (spell (intAnd left (intShl 1 bits - 1)))
      go bytes start (place - 1) (intShrLogical left bits)
{-# INLINE digitsOf #-}

wholeSlice :: Slice -> Builder
wholeSlice slice = Builder $ \next bytes at ->
  if at + size slice <= bytesLength bytes then writeSlice bytes at slice >>= next bytes
    else endChunk [slice] next bytes at

decimalInt :: Int -> Builder
decimalInt n = bounded 20 (\bytes at -> writeDecimal bytes at n)

-- | Counts in negative numbers, of which there is one more.
writeDecimal :: Bytes -> Int -> Int -> IO Int
writeDecimal !bytes !at !n = when (n < 0) (writeBytes8 bytes at (ord '-')) >> end <$ digits (end - 1) negative
  where
    !negative = negate (abs n)
    !end = at + enumIndex (n < 0) + width 1 negative
    width :: Int -> Int -> Int
    width !count m = if m > -10 then count else width (count + 1) (m `quot` 10)
    digits :: Int -> Int -> IO ()
    digits place m =
      writeBytes8 bytes place (ord '0' - m `rem` 10) >> when (m <= -10) (digits (place - 1) (m `quot` 10))
{-# NOINLINE writeDecimal #-}
