-- The part of Vector.inc that makes a vector from each element of others. What is inlined here fuses.

-- Maps

map :: (HOLDS(a), HOLDS(b)) => (a -> b) -> VECTOR a -> VECTOR b
map f v = unstream (mapStream f (stream v))
{-# INLINE map #-}

imap :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b) -> VECTOR a -> VECTOR b
imap f v = unstream (numbered f (stream v))
{-# INLINE imap #-}

concatMap :: (HOLDS(a), HOLDS(b)) => (a -> VECTOR b) -> VECTOR a -> VECTOR b
concatMap f v = unstream (sequential Nothing (\c n -> foldr (\x rest -> foldr c rest (f x)) n v))
{-# INLINE concatMap #-}

mapM :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> m b) -> VECTOR a -> m (VECTOR b)
mapM f v = imapM (const f) v

imapM :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> m b) -> VECTOR a -> m (VECTOR b)
imapM f v = generateM (length v) (\i -> case G.basicUnsafeIndexM v i of G.Box x -> f i x)

forM :: (Monad m, HOLDS(a), HOLDS(b)) => VECTOR a -> (a -> m b) -> m (VECTOR b)
forM v f = mapM f v

iforM :: (Monad m, HOLDS(a), HOLDS(b)) => VECTOR a -> (Int -> a -> m b) -> m (VECTOR b)
iforM v f = imapM f v

-- Zips

-- | Applies the function at each index to the vector's element there.
alongside :: HOLDS(a) => (Int, Int -> G.Box (a -> b)) -> VECTOR a -> (Int, Int -> G.Box b)
alongside (limit, functionAt) v = case indexable v of (count, at) -> (min limit count, \i -> functionAt i <*> at i)
{-# INLINE alongside #-}

atEachIndex :: (Int -> f) -> (Int, Int -> G.Box f)
atEachIndex f = (maxBound, G.Box . f)
{-# INLINE atEachIndex #-}

zipped :: HOLDS(a) => (Int, Int -> G.Box a) -> VECTOR a
zipped parts = unstream (case parts of (count, at) -> counted count at)
{-# INLINE zipped #-}

#define HOLDS3 HOLDS(a), HOLDS(b), HOLDS(c)
#define HOLDS4 HOLDS3, HOLDS(d)
#define HOLDS5 HOLDS4, HOLDS(e)
#define HOLDS6 HOLDS5, HOLDS(f)
#define VECTORS3 VECTOR a -> VECTOR b -> VECTOR c
#define VECTORS4 VECTORS3 -> VECTOR d
#define VECTORS5 VECTORS4 -> VECTOR e
#define VECTORS6 VECTORS5 -> VECTOR f

izipWith :: (HOLDS3) => (Int -> a -> b -> c) -> VECTORS3
izipWith f a b = zipped (atEachIndex f `alongside` a `alongside` b)
{-# INLINE izipWith #-}

izipWith3 :: (HOLDS4) => (Int -> a -> b -> c -> d) -> VECTORS4
izipWith3 f a b c = zipped (atEachIndex f `alongside` a `alongside` b `alongside` c)
{-# INLINE izipWith3 #-}

izipWith4 :: (HOLDS5) => (Int -> a -> b -> c -> d -> e) -> VECTORS5
izipWith4 f a b c d = zipped (atEachIndex f `alongside` a `alongside` b `alongside` c `alongside` d)

izipWith5 :: (HOLDS6) => (Int -> a -> b -> c -> d -> e -> f) -> VECTORS6
izipWith5 f a b c d e = zipped (atEachIndex f `alongside` a `alongside` b `alongside` c `alongside` d `alongside` e)

izipWith6 :: (HOLDS6, HOLDS(g)) => (Int -> a -> b -> c -> d -> e -> f -> g) -> VECTORS6 -> VECTOR g
izipWith6 f a b c d e g =
  zipped (atEachIndex f `alongside` a `alongside` b `alongside` c `alongside` d `alongside` e `alongside` g)

zipWith :: (HOLDS3) => (a -> b -> c) -> VECTORS3
zipWith f a b = izipWith (const f) a b
{-# INLINE zipWith #-}

zipWith3 :: (HOLDS4) => (a -> b -> c -> d) -> VECTORS4
zipWith3 f a b c = izipWith3 (const f) a b c
{-# INLINE zipWith3 #-}

zipWith4 :: (HOLDS5) => (a -> b -> c -> d -> e) -> VECTORS5
zipWith4 f = izipWith4 (const f)

zipWith5 :: (HOLDS6) => (a -> b -> c -> d -> e -> f) -> VECTORS6
zipWith5 f = izipWith5 (const f)

zipWith6 :: (HOLDS6, HOLDS(g)) => (a -> b -> c -> d -> e -> f -> g) -> VECTORS6 -> VECTOR g
zipWith6 f = izipWith6 (const f)

zipWithM :: (Monad m, HOLDS3) => (a -> b -> m c) -> VECTOR a -> VECTOR b -> m (VECTOR c)
zipWithM f = izipWithM (const f)

izipWithM :: (Monad m, HOLDS3) => (Int -> a -> b -> m c) -> VECTOR a -> VECTOR b -> m (VECTOR c)
izipWithM f v w = imapM (\i x -> unsafeIndexM w i >>= f i x) (take (length w) v)

zipWithM_ :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> b -> m c) -> VECTOR a -> VECTOR b -> m ()
zipWithM_ f = izipWithM_ (const f)

izipWithM_ :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> b -> m c) -> VECTOR a -> VECTOR b -> m ()
izipWithM_ f v w = imapM_ (\i x -> unsafeIndexM w i >>= f i x) (take (length w) v)

-- Selection

imapMaybe :: (HOLDS(a), HOLDS(b)) => (Int -> a -> Maybe b) -> VECTOR a -> VECTOR b
imapMaybe f v = unstream (mapMaybeStream id (numbered f (stream v)))
{-# INLINE imapMaybe #-}

mapMaybe :: (HOLDS(a), HOLDS(b)) => (a -> Maybe b) -> VECTOR a -> VECTOR b
mapMaybe f v = unstream (mapMaybeStream f (stream v))
{-# INLINE mapMaybe #-}

imapMaybeM :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> m (Maybe b)) -> VECTOR a -> m (VECTOR b)
imapMaybeM f v = fromList . List.catMaybes <$> List.sequence (withIndices f v)

mapMaybeM :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> m (Maybe b)) -> VECTOR a -> m (VECTOR b)
mapMaybeM f = imapMaybeM (const f)

partitionWith :: (HOLDS3) => (a -> Either b c) -> VECTOR a -> (VECTOR b, VECTOR c)
partitionWith side v = runST $ do
  lefts <- M.unsafeNew (length v)
  rights <- M.unsafeNew (length v)
  let put !count i x = case side x of
        Left y -> count + 1 <$ M.unsafeWrite lefts count y
        Right z -> count <$ M.unsafeWrite rights (i - count) z
  count <- ifoldM' put 0 v
  liftA2 (,) (unsafeFreeze (M.unsafeTake count lefts)) (unsafeFreeze (M.unsafeTake (length v - count) rights))

ifilter :: HOLDS(a) => (Int -> a -> Bool) -> VECTOR a -> VECTOR a
ifilter keep v = imapMaybe (\i x -> if keep i x then Just x else Nothing) v
{-# INLINE ifilter #-}

filter, takeWhile, dropWhile :: HOLDS(a) => (a -> Bool) -> VECTOR a -> VECTOR a
filter keep v = mapMaybe (\x -> if keep x then Just x else Nothing) v
takeWhile keep = fst . span keep
dropWhile skip = snd . span skip
{-# INLINE filter #-}

filterM :: (Monad m, HOLDS(a)) => (a -> m Bool) -> VECTOR a -> m (VECTOR a)
filterM keep v = fromList <$> List.filterM keep (toList v)

findIndices :: (HOLDS(a), HOLDS(Int)) => (a -> Bool) -> VECTOR a -> VECTOR Int
findIndices wanted v = imapMaybe (\i x -> if wanted x then Just i else Nothing) v
{-# INLINE findIndices #-}

elemIndices :: (HOLDS(a), HOLDS(Int), Eq a) => a -> VECTOR a -> VECTOR Int
elemIndices x = findIndices (== x)

uniq :: (HOLDS(a), Eq a) => VECTOR a -> VECTOR a
uniq v = fromList (List.map head (group v))

partition, unstablePartition, span, break, spanR, breakR :: HOLDS(a) => (a -> Bool) -> VECTOR a -> (VECTOR a, VECTOR a)
partition keep = partitionWith (\x -> if keep x then Left x else Right x)
unstablePartition = partition
span keep = break (not . keep)
break stop v = splitAt (List.fromMaybe (length v) (findIndex stop v)) v
spanR keep = breakR (not . keep)
breakR stop v = case splitAt (maybe 0 succ (findIndexR stop v)) v of (front, back) -> (back, front)

group :: (HOLDS(a), Eq a) => VECTOR a -> [VECTOR a]
group = groupBy (==)

groupBy :: HOLDS(a) => (a -> a -> Bool) -> VECTOR a -> [VECTOR a]
groupBy same v = case uncons v of
  Nothing -> []
  Just (x, rest) -> case splitAt (1 + length (takeWhile (same x) rest)) v of (run, others) -> run : groupBy same others

-- Scans

-- | The first argument is 'seq' for a strict scan.
scanned :: (forall r. a -> r -> r) -> (a -> b -> a) -> a -> Stream b -> Stream a
scanned evaluated f start (Stream limit fold _) = sequential (fmap (\count -> max 0 count + 1) limit) $ \c n ->
  fold (\x continue acc -> evaluated acc (c acc (continue (f acc x)))) (\acc -> evaluated acc (c acc n)) start
{-# INLINE scanned #-}

iscanl, iscanl' :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b -> a) -> a -> VECTOR b -> VECTOR a
iscanl f start v = unstream (scanned (const id) (&) start (numbered (flip . f) (stream v)))
iscanl' f start v = unstream (scanned seq (&) start (numbered (flip . f) (stream v)))

scanl, scanl', prescanl, prescanl', postscanl, postscanl'
  :: (HOLDS(a), HOLDS(b)) => (a -> b -> a) -> a -> VECTOR b -> VECTOR a
scanl f start v = unstream (scanned (const id) f start (stream v))
scanl' f start v = unstream (scanned seq f start (stream v))
prescanl f start v = if null v then empty else scanl f start (unsafeInit v)
prescanl' f start v = if null v then empty else scanl' f start (unsafeInit v)
postscanl f start = unsafeTail . scanl f start
postscanl' f start = unsafeTail . scanl' f start
{-# INLINE scanl #-}
{-# INLINE scanl' #-}

scanl1, scanl1', scanr1, scanr1' :: HOLDS(a) => (a -> a -> a) -> VECTOR a -> VECTOR a
scanl1 f = maybe empty (uncurry (scanl f)) . uncons
scanl1' f = maybe empty (uncurry (scanl' f)) . uncons
scanr1 f = reverse . scanl1 (flip f) . reverse
scanr1' f = reverse . scanl1' (flip f) . reverse

scanr, scanr', prescanr, prescanr', postscanr, postscanr'
  :: (HOLDS(a), HOLDS(b)) => (a -> b -> b) -> b -> VECTOR a -> VECTOR b
scanr f end = reverse . scanl (flip f) end . reverse
scanr' f end = reverse . scanl' (flip f) end . reverse
prescanr f end = reverse . prescanl (flip f) end . reverse
prescanr' f end = reverse . prescanl' (flip f) end . reverse
postscanr f end = unsafeInit . scanr f end
postscanr' f end = unsafeInit . scanr' f end

iscanr, iscanr' :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b -> b) -> b -> VECTOR a -> VECTOR b
iscanr f end v = reverse (iscanl (\i -> flip (f (length v - 1 - i))) end (reverse v))
iscanr' f end v = reverse (iscanl' (\i -> flip (f (length v - 1 - i))) end (reverse v))

#ifndef WITHOUT_TUPLES
indexed :: (HOLDS(a), TUPLE((Int, a))) => VECTOR a -> VECTOR (Int, a)
indexed v = imap (,) v
{-# INLINE indexed #-}

update, unsafeUpdate :: (HOLDS(a), TUPLE((Int, a))) => VECTOR a -> VECTOR (Int, a) -> VECTOR a
update v changes = v // toList changes
unsafeUpdate = update
{-# INLINE update #-}

accumulate, unsafeAccumulate
  :: (HOLDS(a), PART(b), TUPLE((Int, b))) => (a -> b -> a) -> VECTOR a -> VECTOR (Int, b) -> VECTOR a
accumulate f v changes = accum f v (toList changes)
unsafeAccumulate = accumulate
{-# INLINE accumulate #-}
#endif
