-- For strict byte strings.

replicate :: Int -> ELEMENT -> STRING
replicate times x = case singleton x of STRING s -> STRING (repeatSlice times s)

count :: ELEMENT -> STRING -> Int
count x (STRING s) = inC countByte s (fromEnum x `mod` 256)

-- | Also gives the seed, unless the function ended the string.
unfoldrN :: Int -> (a -> Maybe (ELEMENT, a)) -> a -> (STRING, Maybe a)
unfoldrN limit f seed = runIO (newBytes (max 0 limit) >>= \bytes -> go bytes 0 seed)
  where
    go bytes at state
      | at >= limit = finish (Just state)
      | Just (x, next) <- f state = encodeAt codec bytes at x >>= \end -> go bytes end next
      | otherwise = finish Nothing
      where
        finish left = trimmedPrefix bytes at >>= \s -> return (STRING s, left)
