-- The operations that look inside a lazy string. The includer imports the strict module as S.

pack :: [ELEMENT] -> STRING
pack = packInChunks S.pack

unpack :: STRING -> [ELEMENT]
unpack string = List.concatMap S.unpack (toChunks string)
{-# INLINE unpack #-}

singleton :: ELEMENT -> STRING
singleton = fromStrict . S.singleton

cons :: ELEMENT -> STRING -> STRING
cons x = Chunk (S.singleton x)

snoc :: STRING -> ELEMENT -> STRING
snoc string x = string <> singleton x

indexMaybe :: STRING -> COUNT -> Maybe ELEMENT
indexMaybe string at = if at < 0 then Nothing else fst <$> uncons (drop at string)

breakAt :: ELEMENT -> STRING -> (STRING, STRING)
breakAt x = break (== x)

uncons :: STRING -> Maybe (ELEMENT, STRING)
uncons Empty = Nothing
uncons (Chunk part rest) = fmap (\(x, left) -> (x, chunk left rest)) (S.uncons part)
{-# INLINE uncons #-}

unsnoc :: STRING -> Maybe (STRING, ELEMENT)
unsnoc string = fmap divide (List.unsnoc (toChunks string))
  where
    divide (parts, final) = (fromChunks (parts ++ [S.init final]), S.last final)

map :: (ELEMENT -> ELEMENT) -> STRING -> STRING
map f = foldrChunks (Chunk . S.map f) Empty

filter :: (ELEMENT -> Bool) -> STRING -> STRING
filter keep = foldrChunks (chunk . S.filter keep) Empty

foldr' :: (ELEMENT -> a -> a) -> a -> STRING -> a
foldr' f end = List.foldl' (S.foldr' f) end . List.reverse . toChunks

span, spanEnd :: (ELEMENT -> Bool) -> STRING -> (STRING, STRING)
span keep = go
  where
    go Empty = (Empty, Empty)
    go (Chunk part rest) = case S.span keep part of
      (front, back)
        | S.null back -> let (more, others) = go rest in (Chunk front more, others)
        | otherwise -> (fromStrict front, Chunk back rest)
spanEnd keep = go []
  where
    -- The pending chunks, last first, all belong to the end unless something stops that later.
    go pending Empty = (Empty, fromChunks (List.reverse pending))
    go pending (Chunk part rest)
      | S.all keep part = go (part : pending) rest
      | otherwise =
          let (more, end) = go [S.takeWhileEnd keep part] rest
           in (List.foldl' (flip chunk) (Chunk (S.dropWhileEnd keep part) more) pending, end)

cons' :: ELEMENT -> STRING -> STRING
cons' x (Chunk part rest) | S.length part < 16 = Chunk (S.cons x part) rest
cons' x string = cons x string

repeat :: ELEMENT -> STRING
repeat x = cycle (fromStrict (S.pack (List.replicate 256 x)))

#ifndef ELEMENTS_ONLY
null :: STRING -> Bool
null = foldrChunks (\_ _ -> False) True

length :: STRING -> Int64
length = foldlChunks (\total part -> total + fromIntegral (S.length part)) 0

reverse, copy, cycle :: STRING -> STRING
reverse = foldlChunks (\done part -> Chunk (S.reverse part) done) Empty
copy = foldrChunks (Chunk . S.copy) Empty
cycle Empty = emptyError "cycle"
cycle string = let ring = string <> ring in ring

splitAt, splitAtEnd :: Int64 -> STRING -> (STRING, STRING)
splitAt wanted string
  | wanted > 0, Chunk part rest <- string = case S.splitAt (fromIntegral wanted) part of
      (front, back)
        | S.null back ->
            let (more, others) = splitAt (wanted - fromIntegral (S.length front)) rest in (Chunk front more, others)
        | otherwise -> (Chunk front Empty, Chunk back rest)
  | otherwise = (Empty, string)
splitAtEnd wanted string = go string (drop wanted string)
  where
    go behind Empty = (Empty, behind)
    go behind (Chunk part ahead) =
      let (front, back) = splitAt (fromIntegral (S.length part)) behind
          (more, end) = go back ahead
       in (front <> more, end)

prefixes :: STRING -> [STRING]
prefixes string = Empty : foldrChunks extend [] string
  where extend part later = List.map fromStrict (List.drop 1 (S.inits part)) ++ List.map (Chunk part) later

stripPrefix, stripSuffix :: STRING -> STRING -> Maybe STRING
stripPrefix part string = case dropCommonChunks part string of
  (Empty, rest) -> Just rest
  _ -> Nothing
stripSuffix part string = case splitAtEnd (length part) string of
  (front, end) -> if end == part then Just front else Nothing

breakSubstring :: STRING -> STRING -> (STRING, STRING)
breakSubstring part = go
  where
    whole = toStrict part
    overlap = length part - 1
    go Empty = (Empty, Empty)
    go string@(Chunk first rest)
      | Just front <- within first = splitAt (fromIntegral (S.length front)) string
      | Just front <- within (edge <> toStrict (take overlap rest)) =
          splitAt (fromIntegral (S.length first - S.length edge + S.length front)) string
      | otherwise = let (more, others) = go rest in (Chunk first more, others)
      where
        edge = S.takeEnd (fromIntegral overlap) first
    within text = case S.BREAK_SUBSTRING whole text of (front, back) -> if S.null back then Nothing else Just front
#endif
