-- For lazy byte strings.

-- | All whole chunks are the same one.
replicate :: Int64 -> ELEMENT -> STRING
replicate times x = take times (cycle (fromStrict (S.replicate (fromIntegral (max 1 (min 4080 times))) x)))

count :: ELEMENT -> STRING -> Int64
count x = foldlChunks (\total part -> total + fromIntegral (S.count x part)) 0

-- | As in GHC's package, the seed itself is left out.
iterate :: (ELEMENT -> ELEMENT) -> ELEMENT -> STRING
iterate f = pack . List.iterate f . f
