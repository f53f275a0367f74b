-- The operations that look inside a strict string. The includer defines its `codec`.

pack :: [ELEMENT] -> STRING
pack xs = STRING (encodeAll codec 32 xs)
{-# INLINE pack #-}

unpack :: STRING -> [ELEMENT]
unpack (STRING s) = decodeAll codec s
{-# INLINE unpack #-}

singleton :: ELEMENT -> STRING
singleton !x = STRING (filledUpTo (widest codec) (\bytes -> encodeAt codec bytes 0 x))

cons :: ELEMENT -> STRING -> STRING
cons !x (STRING s) =
  STRING (filledUpTo (size s + widest codec) (\bytes -> encodeAt codec bytes 0 x >>= \at -> writeSlice bytes at s))

snoc :: STRING -> ELEMENT -> STRING
snoc (STRING s) !x =
  STRING (filledUpTo (size s + widest codec) (\bytes -> writeSlice bytes 0 s >>= \at -> encodeAt codec bytes at x))

indexMaybe :: STRING -> Int -> Maybe ELEMENT
indexMaybe (STRING s) wanted = if wanted >= 0 && at < size s then Just $! decodeAt codec s at else Nothing
  where at = if widest codec == 1 then wanted else offsetAfter codec wanted s
{-# INLINE indexMaybe #-}

uncons :: STRING -> Maybe (ELEMENT, STRING)
uncons (STRING s)
  | size s == 0 = Nothing
  | otherwise = let { !x = decodeAt codec s 0; !rest = after (stepOn codec s 0) s } in Just (x, STRING rest)
{-# INLINE uncons #-}

unsnoc :: STRING -> Maybe (STRING, ELEMENT)
unsnoc (STRING s)
  | size s == 0 = Nothing
  | otherwise = let { !at = stepBack codec s (size s); !x = decodeAt codec s at } in Just (STRING (before at s), x)

map :: (ELEMENT -> ELEMENT) -> STRING -> STRING
map f (STRING s)
  | widest codec == 1 = STRING (filled (size s) (`fillFrom` 0))
  | otherwise = STRING (encodeAll codec (size s) (List.map f (decodeAll codec s)))
  where
    -- Two at a time, since one step takes less than the loop around it.
    fillFrom bytes !at
      | at + 1 < size s = put bytes at >> put bytes (at + 1) >> fillFrom bytes (at + 2)
      | at < size s = put bytes at
      | otherwise = return at
    put bytes at = encodeAt codec bytes at $! f $! decodeAt codec s at

-- | Writes every element, and only moves on from those that it keeps. That way it has no branch to predict.
filter :: (ELEMENT -> Bool) -> STRING -> STRING
filter keep (STRING s) = STRING (filledUpTo (size s) (\bytes -> List.foldr (put bytes) return (decodeAll codec s) 0))
  where put bytes x continue !at = encodeAt codec bytes at x >>= \end -> continue (at + (end - at) * fromEnum (keep x))

-- | Cuts before the first occurrence.
breakAt :: ELEMENT -> STRING -> (STRING, STRING)
breakAt x (STRING s) = cutAt (offsetOf codec x s) s

foldr' :: (ELEMENT -> a -> a) -> a -> STRING -> a
foldr' f end (STRING s) = List.foldl' (flip f) end (decodeBackwards codec s)

cutAt :: Int -> Slice -> (STRING, STRING)
cutAt !at s = let { !front = before at s; !back = after at s } in (STRING front, STRING back)

span, spanEnd :: (ELEMENT -> Bool) -> STRING -> (STRING, STRING)
span keep (STRING s) = cutAt (go 0) s
  where
    go !at = if at < size s && keep (decodeAt codec s at) then go (stepOn codec s at) else at
spanEnd keep (STRING s) = cutAt (go (size s)) s
  where
    go !end = if end > 0 && keep (decodeAt codec s (stepBack codec s end)) then go (stepBack codec s end) else end

#ifndef ELEMENTS_ONLY
null :: STRING -> Bool
null (STRING s) = size s == 0

length :: STRING -> Int
length (STRING s) = countIn codec s

reverse, copy :: STRING -> STRING
reverse (STRING s)
  | widest codec == 1 || isAsciiSlice s = STRING (filled (size s) (inC reverseInto s))
  | otherwise = STRING (encodeAll codec (size s) (decodeBackwards codec s))
copy (STRING s) = STRING (copySlice s)

splitAt, splitAtEnd :: Int -> STRING -> (STRING, STRING)
splitAt wanted (STRING s) = cutAt (offsetAfter codec wanted s) s
splitAtEnd wanted (STRING s) = cutAt (if widest codec == 1 then max 0 (size s - max 0 wanted) else go wanted (size s)) s
  where
    go !left !end = if left > 0 && end > 0 then go (left - 1) (stepBack codec s end) else end

prefixes :: STRING -> [STRING]
prefixes (STRING s) = go 0
  where go !at = STRING (before at s) : if at < size s then go (stepOn codec s at) else []

stripPrefix, stripSuffix :: STRING -> STRING -> Maybe STRING
stripPrefix (STRING part) (STRING s) = STRING <$> stripSlice part s
stripSuffix (STRING part) (STRING s)
  | at >= 0 && after at s == part = Just (STRING (before at s))
  | otherwise = Nothing
  where
    at = size s - size part

breakSubstring :: STRING -> STRING -> (STRING, STRING)
breakSubstring (STRING part) (STRING s) = let at = search part s in cutAt (if at < 0 then size s else at) s
#endif
