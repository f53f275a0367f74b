-- The operations of every string type that follow from those of Strict.inc or Lazy.inc.

emptyError :: String -> a
emptyError function = errorWithoutStackTrace (MODULE ++ '.' : function ++ ": empty " ++ EMPTY)
{-# NOINLINE emptyError #-}

withFirst :: String -> (ELEMENT -> STRING -> a) -> STRING -> a
withFirst function use = maybe (emptyError function) (uncurry use) . uncons

withLast :: String -> (STRING -> ELEMENT -> a) -> STRING -> a
withLast function use = maybe (emptyError function) (uncurry use) . unsnoc

infixr 5 `cons`
infixl 5 `snoc`

head, last, maximum, minimum :: STRING -> ELEMENT
head = withFirst "head" const
last = withLast "last" (const id)
maximum = withFirst "maximum" (foldl' max)
minimum = withFirst "minimum" (foldl' min)

intersperse :: ELEMENT -> STRING -> STRING
intersperse x = pack . List.intersperse x . unpack

foldl, foldl' :: (a -> ELEMENT -> a) -> a -> STRING -> a
foldl f start string = List.foldl f start (unpack string)
foldl' f start string = List.foldl' f start (unpack string)

foldr :: (ELEMENT -> a -> a) -> a -> STRING -> a
foldr f end string = List.foldr f end (unpack string)

foldl1, foldl1', foldr1 :: (ELEMENT -> ELEMENT -> ELEMENT) -> STRING -> ELEMENT
foldl1 f = withFirst "foldl1" (foldl f)
foldl1' f = withFirst "foldl1'" (foldl' f)
foldr1 f = withLast "foldr1" (flip (foldr f))

concatMap :: (ELEMENT -> STRING) -> STRING -> STRING
concatMap f string = mconcat (List.map f (unpack string))

any, all :: (ELEMENT -> Bool) -> STRING -> Bool
any p string = List.any p (unpack string)
all p string = List.all p (unpack string)

scanl, scanr :: (ELEMENT -> ELEMENT -> ELEMENT) -> ELEMENT -> STRING -> STRING
scanl f start = pack . List.scanl f start . unpack
scanr f end = pack . List.scanr f end . unpack

scanl1, scanr1 :: (ELEMENT -> ELEMENT -> ELEMENT) -> STRING -> STRING
scanl1 f = pack . List.scanl1 f . unpack
scanr1 f = pack . List.scanr1 f . unpack

mapAccumL, mapAccumR :: (s -> ELEMENT -> (s, ELEMENT)) -> s -> STRING -> (s, STRING)
mapAccumL f start = fmap pack . List.mapAccumL f start . unpack
mapAccumR f start = fmap pack . List.mapAccumR f start . unpack

unfoldr :: (a -> Maybe (ELEMENT, a)) -> a -> STRING
unfoldr f seed = pack (List.unfoldr f seed)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd :: (ELEMENT -> Bool) -> STRING -> STRING
takeWhile p string = fst (span p string)
dropWhile p string = snd (span p string)
takeWhileEnd p string = snd (spanEnd p string)
dropWhileEnd p string = fst (spanEnd p string)

break, partition :: (ELEMENT -> Bool) -> STRING -> (STRING, STRING)
break p = span (not . p)
partition p string = (filter p string, filter (not . p) string)

groupBy :: (ELEMENT -> ELEMENT -> Bool) -> STRING -> [STRING]
groupBy same string = case uncons string of
  Nothing -> []
  Just (x, rest) ->
    let (run, others) = splitAt (1 + length (takeWhile (same x) rest)) string in run : groupBy same others

-- | Gives at least one piece.
piecesBetween :: (STRING -> (STRING, STRING)) -> STRING -> [STRING]
piecesBetween breakAtSeparator = go
  where
    go string = case breakAtSeparator string of (piece, rest) -> piece : maybe [] (go . snd) (uncons rest)

elem :: ELEMENT -> STRING -> Bool
elem x = not . null . snd . breakAt x

find :: (ELEMENT -> Bool) -> STRING -> Maybe ELEMENT
find p string = List.find p (unpack string)

findIndex :: (ELEMENT -> Bool) -> STRING -> Maybe COUNT
findIndex p string = fromIntegral <$> List.findIndex p (unpack string)

index :: STRING -> COUNT -> ELEMENT
index string at = fromMaybe (indexError string at) (indexMaybe string at)

indexError :: STRING -> COUNT -> a
indexError string at
  | at < 0 = refuse "negative index: " ""
  | otherwise = refuse "index too large: " (", length = " ++ shows (length string) "")
  where
    refuse reason detail = errorWithoutStackTrace (MODULE ++ ".index: " ++ reason ++ shows at detail)
{-# NOINLINE indexError #-}

zip :: STRING -> STRING -> [(ELEMENT, ELEMENT)]
zip xs ys = List.zip (unpack xs) (unpack ys)

#ifndef ELEMENTS_ONLY
empty :: STRING
empty = mempty

append :: STRING -> STRING -> STRING
append = (<>)

concat :: [STRING] -> STRING
concat = mconcat

tail, init :: STRING -> STRING
tail = withFirst "tail" (const id)
init = withLast "init" const

intercalate :: STRING -> [STRING] -> STRING
intercalate separator = mconcat . List.intersperse separator

transpose :: [STRING] -> [STRING]
transpose = List.map pack . List.transpose . List.map unpack

take, drop, takeEnd, dropEnd :: COUNT -> STRING -> STRING
take n string = fst (splitAt n string)
drop n string = snd (splitAt n string)
takeEnd n string = snd (splitAtEnd n string)
dropEnd n string = fst (splitAtEnd n string)

group, inits, tails :: STRING -> [STRING]
group = groupBy (==)
inits = prefixes
tails string = string : maybe [] (tails . snd) (uncons string)

initsNE, tailsNE :: STRING -> NonEmpty STRING
initsNE string = empty :| List.drop 1 (inits string)
tailsNE string = string :| List.drop 1 (tails string)

isPrefixOf, isSuffixOf, isInfixOf :: STRING -> STRING -> Bool
isPrefixOf part = isJust . stripPrefix part
isSuffixOf part = isJust . stripSuffix part
isInfixOf part string = null part || not (null (snd (breakSubstring part string)))
#endif
