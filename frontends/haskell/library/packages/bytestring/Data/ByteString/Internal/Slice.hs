-- | Stretches of immutable bytes: what strict byte strings and texts both are. Offsets and sizes count bytes.
module Data.ByteString.Internal.Slice where

import Hsc.Memory
import Hsc.Pure

-- | An array, an offset into it, and a size.
data Slice = Slice !Bytes !Int !Int

-- | How elements lie in bytes.
data Codec e = Codec
  { widest :: Int
  , decodeAt :: Slice -> Int -> e
  , stepOn :: Slice -> Int -> Int
  , stepBack :: Slice -> Int -> Int
  , encodeAt :: Bytes -> Int -> e -> IO Int -- ^ Yields the offset after the element.
  , countIn :: Slice -> Int
  , offsetAfter :: Int -> Slice -> Int -- ^ Of so many elements, or of as many as there are.
  , offsetOf :: e -> Slice -> Int -- ^ Of the first occurrence, or else the size.
  }

byteCodec :: (Int -> e) -> (e -> Int) -> Codec e
byteCodec decode encode = Codec
  { widest = 1
  , decodeAt = \slice at -> decode (byteAt slice at)
  , stepOn = \_ at -> at + 1
  , stepBack = \_ at -> at - 1
  , encodeAt = \bytes at x -> writeBytes8 bytes at (encode x) >> return (at + 1)
  , countIn = size
  , offsetAfter = \wanted slice -> max 0 (min (size slice) wanted)
  , offsetOf = \x slice -> inC findByte slice (encode x)
  }
{-# INLINE byteCodec #-}

foreign import prim "bytes_compare" compareRanges :: Bytes -> Int -> Bytes -> Int -> Int -> IO Int
foreign import ccall unsafe "hs_search_bytes" searchRange :: Bytes -> Int -> Int -> Bytes -> Int -> Int -> Int
foreign import ccall unsafe "hs_find_byte" findByte :: Bytes -> Int -> Int -> Int -> Int
foreign import ccall unsafe "hs_count_byte" countByte :: Bytes -> Int -> Int -> Int -> Int
foreign import ccall unsafe "hs_ascii_prefix" asciiPrefix :: Bytes -> Int -> Int -> Int
foreign import ccall unsafe "hs_fill_slice" fillWithByte :: Bytes -> Int -> Int -> IO ()
foreign import ccall unsafe "hs_reverse_slice" reverseInto :: Bytes -> Int -> Int -> Bytes -> IO ()

inC :: (Bytes -> Int -> Int -> r) -> Slice -> r
inC function (Slice bytes start count) = function bytes start count

isAsciiSlice :: Slice -> Bool
isAsciiSlice slice = inC asciiPrefix slice == size slice

size :: Slice -> Int
size (Slice _ _ count) = count

byteAt :: Slice -> Int -> Int
byteAt (Slice bytes start _) at = bytesIndex8 bytes (start + at)

before, after :: Int -> Slice -> Slice
before at (Slice bytes start _) = Slice bytes start at
after at (Slice bytes start count) = Slice bytes (start + at) (count - at)

writeSlice :: Bytes -> Int -> Slice -> IO Int
writeSlice target at (Slice bytes start count) = copyByteRange bytes start target at count >> return (at + count)

frozenPrefix :: Bytes -> Int -> IO Slice
frozenPrefix bytes count = freezeBytes bytes >>= \frozen -> return $! Slice frozen 0 count

-- | As 'frozenPrefix', but does not keep a mostly empty array alive.
trimmedPrefix :: Bytes -> Int -> IO Slice
trimmedPrefix bytes count = frozenPrefix bytes count >>= \slice ->
  return $! if 2 * count + 64 < bytesLength bytes then copySlice slice else slice

filled :: Int -> (Bytes -> IO a) -> Slice
filled count fill = runIO (newBytes count >>= \bytes -> fill bytes >> frozenPrefix bytes count)
{-# INLINE filled #-}

copySlice :: Slice -> Slice
copySlice slice = filled (size slice) (\bytes -> writeSlice bytes 0 slice)
{-# NOINLINE copySlice #-}

-- | Writes at most so many bytes, with an action that yields how many.
filledUpTo :: Int -> (Bytes -> IO Int) -> Slice
filledUpTo limit fill = runIO (newBytes limit >>= \bytes -> fill bytes >>= trimmedPrefix bytes)
{-# INLINE filledUpTo #-}

-- | The bytes themselves if they are the whole of their array, and otherwise a copy.
wholeArray :: Slice -> Bytes
wholeArray slice@(Slice bytes _ count)
  | count == bytesLength bytes = bytes
  | otherwise = case copySlice slice of Slice copy _ _ -> copy

-- | Doubles what it has written until that is enough.
repeatSlice :: Int -> Slice -> Slice
repeatSlice times slice
  | times <= 0 || size slice == 0 = mempty
  | times > maxBound `quot` size slice = errorWithoutStackTrace "replicate: size overflow"
  | size slice == 1 = filled times (\bytes -> fillWithByte bytes times (byteAt slice 0))
  | otherwise = filled total (\bytes -> writeSlice bytes 0 slice >>= extend bytes)
  where
    total = times * size slice
    extend bytes done =
      when (done < total) (copyByteRange bytes 0 bytes done (min done (total - done)) >> extend bytes (2 * done))

-- | What follows a part at the start.
stripSlice :: Slice -> Slice -> Maybe Slice
stripSlice part slice
  | size part <= size slice && before (size part) slice == part = Just $! after (size part) slice
  | otherwise = Nothing

doubled :: Bytes -> IO Bytes
doubled bytes = do
  larger <- newBytes (2 * bytesLength bytes)
  copyByteRange bytes 0 larger 0 (bytesLength bytes)
  return larger
{-# NOINLINE doubled #-}

-- | Starts with room for a guessed number of bytes.
encodeAll :: Codec e -> Int -> [e] -> Slice
encodeAll codec guess xs = runIO (newBytes (guess + widest codec) >>= \bytes -> foldr put trimmedPrefix xs bytes 0)
  where
    put x continue !bytes !at = do
      roomy <- if at + widest codec > bytesLength bytes then doubled bytes else return bytes
      encodeAt codec roomy at x >>= continue roomy
{-# INLINE encodeAll #-}

decodeAll, decodeBackwards :: Codec e -> Slice -> [e]
decodeAll codec slice = build (\c n ->
  let go !at = if at >= size slice then n else let !x = decodeAt codec slice at in c x (go (stepOn codec slice at))
   in go 0)
decodeBackwards codec slice = build (\c n ->
  let go !end
        | end <= 0 = n
        | otherwise = let { !at = stepBack codec slice end; !x = decodeAt codec slice at } in c x (go at)
   in go (size slice))
{-# INLINE decodeAll #-}
{-# INLINE decodeBackwards #-}

-- | The offset at which a part first occurs, or -1.
search :: Slice -> Slice -> Int
search (Slice part from width) (Slice bytes start count) = searchRange part from width bytes start count

instance Eq Slice where
  x == y = size x == size y && compare x y == EQ

instance Ord Slice where
  compare (Slice x i m) (Slice y j n) = compare (runIO (compareRanges x i y j (min m n))) 0 <> compare m n

instance Semigroup Slice where
  x <> y
    | size x == 0 = y
    | size y == 0 = x
    | otherwise = filled (size x + size y) (\bytes -> writeSlice bytes 0 x >>= \at -> writeSlice bytes at y)
  stimes times
    | times < 0 = errorWithoutStackTrace "stimes: non-negative multiplier expected"
    | otherwise = repeatSlice (fromInteger (min (toInteger (maxBound :: Int)) (toInteger times)))

instance Monoid Slice where
  mempty = filled 0 return
  mconcat slices = case filter ((> 0) . size) slices of
    [only] -> only
    parts ->
      filled (sum (map size parts)) (\bytes -> foldr (\x rest at -> writeSlice bytes at x >>= rest) return parts 0)
