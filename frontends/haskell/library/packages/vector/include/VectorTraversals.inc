-- The part of Vector.inc that visits every element.

-- Maps and zips

-- | Each element with its index, given to a function.
withIndices :: HOLDS(a) => (Int -> a -> b) -> VECTOR a -> [b]
withIndices f v = [y | i <- [0 .. length v - 1], y <- case G.basicUnsafeIndexM v i of G.Box x -> [f i x]]
{-# INLINE withIndices #-}

map :: (HOLDS(a), HOLDS(b)) => (a -> b) -> VECTOR a -> VECTOR b
map f = imap (const f)

imap :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b) -> VECTOR a -> VECTOR b
imap f v = create (M.generateM (length v) (\i -> f i <$> unsafeIndexM v i))

concatMap :: (HOLDS(a), HOLDS(b)) => (a -> VECTOR b) -> VECTOR a -> VECTOR b
concatMap f v = fromList (List.concatMap (toList . f) (toList v))

mapM :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> m b) -> VECTOR a -> m (VECTOR b)
mapM f = imapM (const f)

imapM :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> m b) -> VECTOR a -> m (VECTOR b)
imapM f v = generateM (length v) (\i -> case G.basicUnsafeIndexM v i of G.Box x -> f i x)

mapM_ :: (Monad m, HOLDS(a)) => (a -> m b) -> VECTOR a -> m ()
mapM_ f v = List.mapM_ f (toList v)

imapM_ :: (Monad m, HOLDS(a)) => (Int -> a -> m b) -> VECTOR a -> m ()
imapM_ f v = List.sequence_ (withIndices f v)

forM :: (Monad m, HOLDS(a), HOLDS(b)) => VECTOR a -> (a -> m b) -> m (VECTOR b)
forM v f = mapM f v

iforM :: (Monad m, HOLDS(a), HOLDS(b)) => VECTOR a -> (Int -> a -> m b) -> m (VECTOR b)
iforM v f = imapM f v

forM_ :: (Monad m, HOLDS(a)) => VECTOR a -> (a -> m b) -> m ()
forM_ v f = mapM_ f v

iforM_ :: (Monad m, HOLDS(a)) => VECTOR a -> (Int -> a -> m b) -> m ()
iforM_ v f = imapM_ f v

izipWith :: (HOLDS(a), HOLDS(b), HOLDS(c)) => (Int -> a -> b -> c) -> VECTOR a -> VECTOR b -> VECTOR c
izipWith f v w = create (M.generateM (min (length v) (length w)) (\i -> f i <$> unsafeIndexM v i <*> unsafeIndexM w i))

zipWith :: (HOLDS(a), HOLDS(b), HOLDS(c)) => (a -> b -> c) -> VECTOR a -> VECTOR b -> VECTOR c
zipWith f = izipWith (const f)

zipWith3
  :: (HOLDS(a), HOLDS(b), HOLDS(c), HOLDS(d)) => (a -> b -> c -> d) -> VECTOR a -> VECTOR b -> VECTOR c -> VECTOR d
zipWith3 f = izipWith3 (const f)

izipWith3
  :: (HOLDS(a), HOLDS(b), HOLDS(c), HOLDS(d))
  => (Int -> a -> b -> c -> d) -> VECTOR a -> VECTOR b -> VECTOR c -> VECTOR d
izipWith3 f u v w = izipWith (\i x y -> f i x y (unsafeIndex w i)) (take (length w) u) v

zipWith4
  :: (HOLDS(a), HOLDS(b), HOLDS(c), HOLDS(d), HOLDS(e))
  => (a -> b -> c -> d -> e) -> VECTOR a -> VECTOR b -> VECTOR c -> VECTOR d -> VECTOR e
zipWith4 f t u v w =
  izipWith (\i x y -> f x y (unsafeIndex v i) (unsafeIndex w i)) (take (min (length v) (length w)) t) u

zipWithM :: (Monad m, HOLDS(a), HOLDS(b), HOLDS(c)) => (a -> b -> m c) -> VECTOR a -> VECTOR b -> m (VECTOR c)
zipWithM f = izipWithM (const f)

izipWithM :: (Monad m, HOLDS(a), HOLDS(b), HOLDS(c)) => (Int -> a -> b -> m c) -> VECTOR a -> VECTOR b -> m (VECTOR c)
izipWithM f v w = imapM (\i x -> unsafeIndexM w i >>= f i x) (take (length w) v)

zipWithM_ :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> b -> m c) -> VECTOR a -> VECTOR b -> m ()
zipWithM_ f = izipWithM_ (const f)

izipWithM_ :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> b -> m c) -> VECTOR a -> VECTOR b -> m ()
izipWithM_ f v w = imapM_ (\i x -> unsafeIndexM w i >>= f i x) (take (length w) v)

-- Selection

imapMaybe :: (HOLDS(a), HOLDS(b)) => (Int -> a -> Maybe b) -> VECTOR a -> VECTOR b
imapMaybe f v = fromListN (length v) (List.catMaybes (withIndices f v))

mapMaybe :: (HOLDS(a), HOLDS(b)) => (a -> Maybe b) -> VECTOR a -> VECTOR b
mapMaybe f = imapMaybe (const f)

imapMaybeM :: (Monad m, HOLDS(a), HOLDS(b)) => (Int -> a -> m (Maybe b)) -> VECTOR a -> m (VECTOR b)
imapMaybeM f v = fromList . List.catMaybes <$> List.sequence (withIndices f v)

mapMaybeM :: (Monad m, HOLDS(a), HOLDS(b)) => (a -> m (Maybe b)) -> VECTOR a -> m (VECTOR b)
mapMaybeM f = imapMaybeM (const f)

partitionWith :: (HOLDS(a), HOLDS(b), HOLDS(c)) => (a -> Either b c) -> VECTOR a -> (VECTOR b, VECTOR c)
partitionWith f v = (fromList (List.lefts sides), fromList (List.rights sides))
  where sides = List.map f (toList v)

ifilter :: HOLDS(a) => (Int -> a -> Bool) -> VECTOR a -> VECTOR a
ifilter keep = imapMaybe (\i x -> if keep i x then Just x else Nothing)

filter, takeWhile, dropWhile :: HOLDS(a) => (a -> Bool) -> VECTOR a -> VECTOR a
filter keep = ifilter (const keep)
takeWhile keep = fst . span keep
dropWhile skip = snd . span skip

filterM :: (Monad m, HOLDS(a)) => (a -> m Bool) -> VECTOR a -> m (VECTOR a)
filterM keep v = fromList <$> List.filterM keep (toList v)

uniq :: (HOLDS(a), Eq a) => VECTOR a -> VECTOR a
uniq v = fromList (List.map head (group v))

partition, unstablePartition, span, break :: HOLDS(a) => (a -> Bool) -> VECTOR a -> (VECTOR a, VECTOR a)
partition keep v = case List.partition keep (toList v) of (yes, no) -> (fromList yes, fromList no)
unstablePartition = partition
span keep = break (not . keep)
break stop v = splitAt (List.fromMaybe (length v) (findIndex stop v)) v

group :: (HOLDS(a), Eq a) => VECTOR a -> [VECTOR a]
group = groupBy (==)

groupBy :: HOLDS(a) => (a -> a -> Bool) -> VECTOR a -> [VECTOR a]
groupBy same v = case uncons v of
  Nothing -> []
  Just (x, rest) -> case splitAt (1 + length (takeWhile (same x) rest)) v of (run, others) -> run : groupBy same others

-- Searches

elem, notElem :: (HOLDS(a), Eq a) => a -> VECTOR a -> Bool
elem x = any (== x)
notElem x = not . elem x

find :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Maybe a
find wanted v = List.find wanted (toList v)

findIndex, findIndexR :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Maybe Int
findIndex wanted v = List.find (wanted . unsafeIndex v) [0 .. length v - 1]
findIndexR wanted v = List.find (wanted . unsafeIndex v) [length v - 1, length v - 2 .. 0]

findIndices :: (HOLDS(a), HOLDS(Int)) => (a -> Bool) -> VECTOR a -> VECTOR Int
findIndices wanted = imapMaybe (\i x -> if wanted x then Just i else Nothing)

elemIndex :: (HOLDS(a), Eq a) => a -> VECTOR a -> Maybe Int
elemIndex x = findIndex (== x)

elemIndices :: (HOLDS(a), HOLDS(Int), Eq a) => a -> VECTOR a -> VECTOR Int
elemIndices x = findIndices (== x)

-- Folds

foldl, foldl' :: HOLDS(b) => (a -> b -> a) -> a -> VECTOR b -> a
foldl f start v = List.foldl f start (toList v)
foldl' f start v = List.foldl' f start (toList v)

foldr, foldr' :: HOLDS(a) => (a -> b -> b) -> b -> VECTOR a -> b
foldr f end v = List.foldr f end (toList v)
foldr' f end v = List.foldl' (flip f) end (backwards v)

foldl1, foldl1', foldr1, foldr1' :: HOLDS(a) => (a -> a -> a) -> VECTOR a -> a
foldl1 f v = foldl f (head v) (drop 1 v)
foldl1' f v = foldl' f (head v) (drop 1 v)
foldr1 f v = foldr f (last v) (take (length v - 1) v)
foldr1' f v = foldr' f (last v) (take (length v - 1) v)

ifoldl, ifoldl' :: HOLDS(b) => (a -> Int -> b -> a) -> a -> VECTOR b -> a
ifoldl f start v = List.foldl (\acc (i, x) -> f acc i x) start (withIndices (,) v)
ifoldl' f start v = List.foldl' (\acc (i, x) -> f acc i x) start (withIndices (,) v)

ifoldr, ifoldr' :: HOLDS(a) => (Int -> a -> b -> b) -> b -> VECTOR a -> b
ifoldr f end v = List.foldr id end (withIndices f v)
ifoldr' f end v = List.foldl' (\acc i -> f i (unsafeIndex v i) acc) end [length v - 1, length v - 2 .. 0]

foldMap, foldMap' :: (Monoid m, HOLDS(a)) => (a -> m) -> VECTOR a -> m
foldMap f = foldr (mappend . f) mempty
foldMap' f = foldl' (\acc x -> acc <> f x) mempty

all, any :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Bool
all p v = List.all p (toList v)
any p v = List.any p (toList v)

and, or :: HOLDS(Bool) => VECTOR Bool -> Bool
and = all id
or = any id

sum, product :: (HOLDS(a), Num a) => VECTOR a -> a
sum = foldl' (+) 0
product = foldl' (*) 1

maximum, minimum :: (HOLDS(a), Ord a) => VECTOR a -> a
maximum = foldl1' max
minimum = foldl1' min

maximumBy, minimumBy :: HOLDS(a) => (a -> a -> Ordering) -> VECTOR a -> a
maximumBy order = foldl1' (\x y -> if order x y == GT then x else y)
minimumBy order = foldl1' (\x y -> if order x y == GT then y else x)

maximumOn, minimumOn :: (Ord b, HOLDS(a)) => (a -> b) -> VECTOR a -> a
maximumOn = maximumBy . comparing
minimumOn = minimumBy . comparing

minIndex, maxIndex :: (HOLDS(a), Ord a) => VECTOR a -> Int
minIndex = minIndexBy compare
maxIndex = maxIndexBy compare

-- | Of equal elements, both give the first.
minIndexBy, maxIndexBy :: HOLDS(a) => (a -> a -> Ordering) -> VECTOR a -> Int
minIndexBy order v =
  ifoldl' (\best i x -> if order (unsafeIndex v best) x == GT then i else best) (checkIndex 0 (length v) 0) v
maxIndexBy order = minIndexBy (\x y -> compare EQ (order x y))

foldM, foldM' :: (Monad m, HOLDS(b)) => (a -> b -> m a) -> a -> VECTOR b -> m a
foldM f start v = List.foldM f start (toList v)
foldM' f = foldM (\ !acc -> f acc)

ifoldM, ifoldM' :: (Monad m, HOLDS(b)) => (a -> Int -> b -> m a) -> a -> VECTOR b -> m a
ifoldM f start v = List.foldM (\acc (i, x) -> f acc i x) start (withIndices (,) v)
ifoldM' f = ifoldM (\ !acc -> f acc)

foldM_, foldM'_ :: (Monad m, HOLDS(b)) => (a -> b -> m a) -> a -> VECTOR b -> m ()
foldM_ f start v = List.void (foldM f start v)
foldM'_ f start v = List.void (foldM' f start v)

ifoldM_, ifoldM'_ :: (Monad m, HOLDS(b)) => (a -> Int -> b -> m a) -> a -> VECTOR b -> m ()
ifoldM_ f start v = List.void (ifoldM f start v)
ifoldM'_ f start v = List.void (ifoldM' f start v)

fold1M, fold1M' :: (Monad m, HOLDS(a)) => (a -> a -> m a) -> VECTOR a -> m a
fold1M f v = headM v >>= \start -> foldM f start (drop 1 v)
fold1M' f = fold1M (\ !acc -> f acc)

fold1M_, fold1M'_ :: (Monad m, HOLDS(a)) => (a -> a -> m a) -> VECTOR a -> m ()
fold1M_ f v = List.void (fold1M f v)
fold1M'_ f v = List.void (fold1M' f v)

eqBy :: (HOLDS(a), HOLDS(b)) => (a -> b -> Bool) -> VECTOR a -> VECTOR b -> Bool
eqBy same v w = length v == length w && List.and (withIndices (\i x -> same x (unsafeIndex w i)) v)

cmpBy :: (HOLDS(a), HOLDS(b)) => (a -> b -> Ordering) -> VECTOR a -> VECTOR b -> Ordering
cmpBy order v w =
  ifoldr (\i x later -> order x (unsafeIndex w i) <> later) (compare (length v) (length w)) (take (length w) v)

-- Scans

scanl, scanl', prescanl, prescanl', postscanl, postscanl'
  :: (HOLDS(a), HOLDS(b)) => (a -> b -> a) -> a -> VECTOR b -> VECTOR a
scanl f start v = create $ M.unsafeNew (length v + 1) >>= \new -> do
  ifoldM (\acc i x -> f acc x <$ M.unsafeWrite new i acc) start v >>= M.unsafeWrite new (length v)
  return new
scanl' f start v = create $ M.unsafeNew (length v + 1) >>= \new -> do
  ifoldM' (\acc i x -> f acc x <$ M.unsafeWrite new i acc) start v >>= (M.unsafeWrite new (length v) $!)
  return new
prescanl f start v = take (length v) (scanl f start (take (length v - 1) v))
prescanl' f start v = take (length v) (scanl' f start (take (length v - 1) v))
postscanl f start = unsafeTail . scanl f start
postscanl' f start = unsafeTail . scanl' f start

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

iscanl, iscanl' :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b -> a) -> a -> VECTOR b -> VECTOR a
iscanl f start v = fromListN (length v + 1) (List.scanl (\acc (i, x) -> f i acc x) start (withIndices (,) v))
iscanl' f start v = fromListN (length v + 1) (List.scanl' (\acc (i, x) -> f i acc x) start (withIndices (,) v))

iscanr, iscanr' :: (HOLDS(a), HOLDS(b)) => (Int -> a -> b -> b) -> b -> VECTOR a -> VECTOR b
iscanr f end v = reverse (iscanl (\i -> flip (f (length v - 1 - i))) end (reverse v))
iscanr' f end v = reverse (iscanl' (\i -> flip (f (length v - 1 - i))) end (reverse v))

#ifndef WITHOUT_TUPLES
indexed :: (HOLDS(a), TUPLE((Int, a))) => VECTOR a -> VECTOR (Int, a)
indexed = imap (,)

update, unsafeUpdate :: (HOLDS(a), TUPLE((Int, a))) => VECTOR a -> VECTOR (Int, a) -> VECTOR a
update v changes = v // toList changes
unsafeUpdate = update

accumulate, unsafeAccumulate
  :: (HOLDS(a), PART(b), TUPLE((Int, b))) => (a -> b -> a) -> VECTOR a -> VECTOR (Int, b) -> VECTOR a
accumulate f v changes = accum f v (toList changes)
unsafeAccumulate = accumulate

zip :: (HOLDS(a), HOLDS(b), TUPLE((a, b))) => VECTOR a -> VECTOR b -> VECTOR (a, b)
zip = zipWith (,)

zip3 :: (HOLDS(a), HOLDS(b), HOLDS(c), TUPLE((a, b, c))) => VECTOR a -> VECTOR b -> VECTOR c -> VECTOR (a, b, c)
zip3 = zipWith3 (,,)

unzip :: (HOLDS(a), HOLDS(b), TUPLE((a, b))) => VECTOR (a, b) -> (VECTOR a, VECTOR b)
unzip v = (map fst v, map snd v)

unzip3 :: (HOLDS(a), HOLDS(b), HOLDS(c), TUPLE((a, b, c))) => VECTOR (a, b, c) -> (VECTOR a, VECTOR b, VECTOR c)
unzip3 v = (map (\(x, _, _) -> x) v, map (\(_, y, _) -> y) v, map (\(_, _, z) -> z) v)

zip4
  :: (HOLDS(a), HOLDS(b), HOLDS(c), HOLDS(d), TUPLE((a, b, c, d)))
  => VECTOR a -> VECTOR b -> VECTOR c -> VECTOR d -> VECTOR (a, b, c, d)
zip4 = zipWith4 (,,,)

unzip4
  :: (HOLDS(a), HOLDS(b), HOLDS(c), HOLDS(d), TUPLE((a, b, c, d)))
  => VECTOR (a, b, c, d) -> (VECTOR a, VECTOR b, VECTOR c, VECTOR d)
unzip4 v =
  (map (\(w, _, _, _) -> w) v, map (\(_, x, _, _) -> x) v, map (\(_, _, y, _) -> y) v, map (\(_, _, _, z) -> z) v)
#endif
