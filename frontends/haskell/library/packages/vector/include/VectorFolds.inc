-- The part of Vector.inc that consumes every element. What is inlined here fuses with the vector's producer.

-- | Each element with its index, given to a function.
withIndices :: HOLDS(a) => (Int -> a -> b) -> VECTOR a -> [b]
withIndices f v = build (\c n -> folded (numbered f (stream v)) c n)
{-# INLINE withIndices #-}

foldl, foldl' :: HOLDS(b) => (a -> b -> a) -> a -> VECTOR b -> a
foldl f start v = List.foldl f start (toList v)
foldl' f start v = List.foldl' f start (toList v)
{-# INLINE foldl #-}
{-# INLINE foldl' #-}

foldr, foldr' :: HOLDS(a) => (a -> b -> b) -> b -> VECTOR a -> b
foldr f end v = List.foldr f end (toList v)
foldr' f end v = foldl' (flip f) end (reverse v)
{-# INLINE foldr #-}

foldl1, foldl1', foldr1, foldr1' :: HOLDS(a) => (a -> a -> a) -> VECTOR a -> a
foldl1 f v = foldl f (head v) (drop 1 v)
foldl1' f v = case indexable v of
  (count, at) -> let first = checkIndex 0 count (G.unBox (at 0))
                  in List.foldl' (\acc i -> case at i of G.Box x -> f acc x) first [1 .. count - 1]
foldr1 f v = foldr f (last v) (take (length v - 1) v)
foldr1' f v = foldl1' (flip f) (reverse v)
{-# INLINE foldl1' #-}

ifoldl, ifoldl' :: HOLDS(b) => (a -> Int -> b -> a) -> a -> VECTOR b -> a
ifoldl f start v = List.foldl (\acc (i, x) -> f acc i x) start (withIndices (,) v)
ifoldl' f start v = List.foldl' (\acc (i, x) -> f acc i x) start (withIndices (,) v)
{-# INLINE ifoldl' #-}

ifoldr, ifoldr' :: HOLDS(a) => (Int -> a -> b -> b) -> b -> VECTOR a -> b
ifoldr f end v = List.foldr id end (withIndices f v)
ifoldr' f end v = ifoldl' (\acc i x -> f (length v - 1 - i) x acc) end (reverse v)

foldMap, foldMap' :: (Monoid m, HOLDS(a)) => (a -> m) -> VECTOR a -> m
foldMap f v = foldr (mappend . f) mempty v
foldMap' f v = foldl' (\acc x -> acc <> f x) mempty v

all, any :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Bool
all p v = List.all p (toList v)
any p v = List.any p (toList v)
{-# INLINE all #-}
{-# INLINE any #-}

and, or :: HOLDS(Bool) => VECTOR Bool -> Bool
and v = all id v
or v = any id v
{-# INLINE and #-}
{-# INLINE or #-}

sum, product :: (HOLDS(a), Num a) => VECTOR a -> a
sum v = foldl' (+) 0 v
product v = foldl' (*) 1 v
{-# INLINE sum #-}
{-# INLINE product #-}

maximum, minimum :: (HOLDS(a), Ord a) => VECTOR a -> a
maximum v = foldl1' max v
minimum v = foldl1' min v
{-# INLINE maximum #-}
{-# INLINE minimum #-}

maximumBy, minimumBy :: HOLDS(a) => (a -> a -> Ordering) -> VECTOR a -> a
maximumBy order = foldl1' (\x y -> if order x y == LT then y else x)
minimumBy order = foldl1' (\x y -> if order x y == GT then y else x)

maximumOn, minimumOn :: (Ord b, HOLDS(a)) => (a -> b) -> VECTOR a -> a
maximumOn = maximumBy . comparing
minimumOn = minimumBy . comparing

minIndex, maxIndex :: (HOLDS(a), Ord a) => VECTOR a -> Int
minIndex = minIndexBy compare
maxIndex = maxIndexBy compare

-- | Of equal elements, both give the first.
minIndexBy, maxIndexBy :: HOLDS(a) => (a -> a -> Ordering) -> VECTOR a -> Int
minIndexBy order v = List.foldl' better (checkIndex 0 (length v) 0) [1 .. length v - 1]
  where better best i = if G.unBox (liftA2 order (unsafeIndexM v best) (unsafeIndexM v i)) == GT then i else best
maxIndexBy order = minIndexBy (\x y -> compare EQ (order x y))

eqBy :: (HOLDS(a), HOLDS(b)) => (a -> b -> Bool) -> VECTOR a -> VECTOR b -> Bool
eqBy same v w = length v == length w && List.and (withIndices (\i x -> same x (unsafeIndex w i)) v)

cmpBy :: (HOLDS(a), HOLDS(b)) => (a -> b -> Ordering) -> VECTOR a -> VECTOR b -> Ordering
cmpBy order v w =
  ifoldr (\i x later -> order x (unsafeIndex w i) <> later) (compare (length v) (length w)) (take (length w) v)

-- Searches

elem, notElem :: (HOLDS(a), Eq a) => a -> VECTOR a -> Bool
elem x = any (== x)
notElem x = not . elem x

find :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Maybe a
find wanted v = foldr (\x later -> if wanted x then Just x else later) Nothing v
{-# INLINE find #-}

findIndex, findIndexR :: HOLDS(a) => (a -> Bool) -> VECTOR a -> Maybe Int
findIndex wanted v = ifoldr (\i x later -> if wanted x then Just i else later) Nothing v
findIndexR wanted v = (length v - 1 -) <$> findIndex wanted (reverse v)

elemIndex :: (HOLDS(a), Eq a) => a -> VECTOR a -> Maybe Int
elemIndex x = findIndex (== x)

-- Actions

mapM_ :: (Monad m, HOLDS(a)) => (a -> m b) -> VECTOR a -> m ()
mapM_ f v = List.mapM_ f (toList v)
{-# INLINE mapM_ #-}

imapM_ :: (Monad m, HOLDS(a)) => (Int -> a -> m b) -> VECTOR a -> m ()
imapM_ f v = List.sequence_ (withIndices f v)
{-# INLINE imapM_ #-}

forM_ :: (Monad m, HOLDS(a)) => VECTOR a -> (a -> m b) -> m ()
forM_ v f = mapM_ f v
{-# INLINE forM_ #-}

iforM_ :: (Monad m, HOLDS(a)) => VECTOR a -> (Int -> a -> m b) -> m ()
iforM_ v f = imapM_ f v
{-# INLINE iforM_ #-}

foldM, foldM' :: (Monad m, HOLDS(b)) => (a -> b -> m a) -> a -> VECTOR b -> m a
foldM f start v = List.foldM f start (toList v)
foldM' f start v = foldr (\x continue !acc -> f acc x >>= continue) (return $!) v start
{-# INLINE foldM #-}
{-# INLINE foldM' #-}

ifoldM, ifoldM' :: (Monad m, HOLDS(b)) => (a -> Int -> b -> m a) -> a -> VECTOR b -> m a
ifoldM f start v = List.foldM (\acc (i, x) -> f acc i x) start (withIndices (,) v)
ifoldM' f start v = ifoldr (\i x continue !acc -> f acc i x >>= continue) (return $!) v start

foldM_, foldM'_ :: (Monad m, HOLDS(b)) => (a -> b -> m a) -> a -> VECTOR b -> m ()
foldM_ f start v = List.void (foldM f start v)
foldM'_ f start v = List.void (foldM' f start v)

ifoldM_, ifoldM'_ :: (Monad m, HOLDS(b)) => (a -> Int -> b -> m a) -> a -> VECTOR b -> m ()
ifoldM_ f start v = List.void (ifoldM f start v)
ifoldM'_ f start v = List.void (ifoldM' f start v)

fold1M, fold1M' :: (Monad m, HOLDS(a)) => (a -> a -> m a) -> VECTOR a -> m a
fold1M f v = headM v >>= \start -> foldM f start (drop 1 v)
fold1M' f v = headM v >>= \start -> foldM' f start (drop 1 v)

fold1M_, fold1M'_ :: (Monad m, HOLDS(a)) => (a -> a -> m a) -> VECTOR a -> m ()
fold1M_ f v = List.void (fold1M f v)
fold1M'_ f v = List.void (fold1M' f v)
