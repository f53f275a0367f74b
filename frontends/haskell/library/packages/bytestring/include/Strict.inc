-- The operations that look inside a strict string. The includer defines its `codec`.

pack :: [ELEMENT] -> STRING
pack xs = STRING (encodeAll codec 32 xs)
{-# INLINE pack #-}

unpack :: STRING -> [ELEMENT]
unpack (STRING s) = decodeAll codec s
{-# INLINE unpack #-}

singleton :: ELEMENT -> STRING
singleton x = STRING (encodeAll codec 0 [x])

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
map f (STRING s) = STRING (encodeAll codec (size s) (List.map f (decodeAll codec s)))

filter :: (ELEMENT -> Bool) -> STRING -> STRING
filter keep (STRING s) = STRING (encodeAll codec (size s) (List.filter keep (decodeAll codec s)))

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
length (STRING s) = if widest codec == 1 then size s else List.length (decodeAll codec s)

reverse, copy :: STRING -> STRING
reverse (STRING s) = STRING (encodeAll codec (size s) (decodeBackwards codec s))
copy (STRING s) = STRING (copySlice s)

splitAt, splitAtEnd :: Int -> STRING -> (STRING, STRING)
splitAt wanted (STRING s) = cutAt (if widest codec == 1 then max 0 (min (size s) wanted) else go wanted 0) s
  where
    go !left !at = if left > 0 && at < size s then go (left - 1) (stepOn codec s at) else at
splitAtEnd wanted (STRING s) = cutAt (if widest codec == 1 then max 0 (size s - max 0 wanted) else go wanted (size s)) s
  where
    go !left !end = if left > 0 && end > 0 then go (left - 1) (stepBack codec s end) else end

stripPrefix, stripSuffix :: STRING -> STRING -> Maybe STRING
stripPrefix (STRING part) (STRING s)
  | size part <= size s && before (size part) s == part = Just (STRING (after (size part) s))
  | otherwise = Nothing
stripSuffix (STRING part) (STRING s)
  | at >= 0 && after at s == part = Just (STRING (before at s))
  | otherwise = Nothing
  where
    at = size s - size part

breakSubstring :: STRING -> STRING -> (STRING, STRING)
breakSubstring (STRING part) (STRING s) = let at = search part s in cutAt (if at < 0 then size s else at) s
#endif
