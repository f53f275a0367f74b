-- The operations of Map and IntMap that make new values. The including module says through
-- `stored` and `allStored` whether a value is evaluated before it goes into a map.

storedJust :: a -> Maybe a
storedJust x = stored x (Just x)

storedMaybe :: Maybe a -> Maybe a
storedMaybe = (>>= storedJust)

storedEntry :: (key, a) -> (key, a)
storedEntry entry@(_, x) = stored x entry

singleton :: KEY -> a -> MAP a
singleton key x = stored x (leaf key x)

insert :: Ord KEY => KEY -> a -> MAP a -> MAP a
insert key x tree = stored x (insertEntry key x tree)

insertWith :: Ord KEY => (a -> a -> a) -> KEY -> a -> MAP a -> MAP a
insertWith f = insertWithKey (\_ new old -> f new old)

insertLookupWithKey :: Ord KEY => (KEY -> a -> a -> a) -> KEY -> a -> MAP a -> (Maybe a, MAP a)
insertLookupWithKey f key x tree = let !old = lookup key tree; !changed = insertWithKey f key x tree in (old, changed)

adjust :: Ord KEY => (a -> a) -> KEY -> MAP a -> MAP a
adjust f = adjustWithKey (\_ x -> f x)

adjustWithKey :: Ord KEY => (KEY -> a -> a) -> KEY -> MAP a -> MAP a
adjustWithKey f = alterEntry Nothing (\key x -> storedJust (f key x))

update :: Ord KEY => (a -> Maybe a) -> KEY -> MAP a -> MAP a
update f = updateWithKey (\_ x -> f x)

updateWithKey :: Ord KEY => (KEY -> a -> Maybe a) -> KEY -> MAP a -> MAP a
updateWithKey f = alterEntry Nothing (\key x -> storedMaybe (f key x))

alter :: Ord KEY => (Maybe a -> Maybe a) -> KEY -> MAP a -> MAP a
alter f = alterEntry (storedMaybe (f Nothing)) (\_ x -> storedMaybe (f (Just x)))

alterF :: (Ord KEY, Functor f) => (Maybe a -> f (Maybe a)) -> KEY -> MAP a -> f (MAP a)
alterF f !key tree = (\new -> alter (const new) key tree) <$> f (lookup key tree)

updateMin, updateMax :: (a -> Maybe a) -> MAP a -> MAP a
updateMin f = updateMinWithKey (const f)
updateMax f = updateMaxWithKey (const f)

updateMinWithKey, updateMaxWithKey :: (KEY -> a -> Maybe a) -> MAP a -> MAP a
updateMinWithKey f = alterLeast (\key -> storedMaybe . f key)
updateMaxWithKey f = alterGreatest (\key -> storedMaybe . f key)

fromList :: Ord KEY => [(KEY, a)] -> MAP a
fromList = fromEntries storedEntry

fromListWith :: Ord KEY => (a -> a -> a) -> [(KEY, a)] -> MAP a
fromListWith f entries = fromListWithKey (\_ new old -> f new old) entries
{-# INLINE fromListWith #-}

fromListWithKey :: Ord KEY => (KEY -> a -> a -> a) -> [(KEY, a)] -> MAP a
fromListWithKey f entries = Foldable.foldl' (\tree (key, x) -> insertWithKey f key x tree) empty entries
{-# INLINE fromListWithKey #-}

fromAscList :: Eq KEY => [(KEY, a)] -> MAP a
fromAscList = fromAscListWith const

fromAscListWith :: Eq KEY => (a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWith f = fromAscListWithKey (const f)

fromAscListWithKey :: Eq KEY => (KEY -> a -> a -> a) -> [(KEY, a)] -> MAP a
fromAscListWithKey f = fromDistinctAscList . combineNeighbours f

combineNeighbours :: Eq key => (key -> a -> a -> a) -> [(key, a)] -> [(key, a)]
combineNeighbours f ((key, old) : (next, new) : rest)
  | key == next = let x = f next new old in stored x (combineNeighbours f ((next, x) : rest))
combineNeighbours f (entry : rest) = entry : combineNeighbours f rest
combineNeighbours _ [] = []

fromDistinctAscList :: [(KEY, a)] -> MAP a
fromDistinctAscList = fromAscendingEntries . fmap storedEntry

fromSet :: (KEY -> a) -> SET -> MAP a
fromSet f = mapWithKey (\key _ -> f key) . setToMap

mergeWithKey :: Ord KEY => (KEY -> a -> b -> Maybe c) -> (MAP a -> MAP c) -> (MAP b -> MAP c) -> MAP a -> MAP b -> MAP c
mergeWithKey f = mergeEntries (\key x y -> storedMaybe (f key x y))

unionWith :: Ord KEY => (a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWith f = unionWithKey (\_ x y -> f x y)

unionWithKey :: Ord KEY => (KEY -> a -> a -> a) -> MAP a -> MAP a -> MAP a
unionWithKey f = mergeEntries (\key x y -> storedJust (f key x y)) id id

unionsWith :: (Foldable f, Ord KEY) => (a -> a -> a) -> f (MAP a) -> MAP a
unionsWith f = Foldable.foldl' (unionWith f) empty

differenceWith :: Ord KEY => (a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWith f = differenceWithKey (const f)

differenceWithKey :: Ord KEY => (KEY -> a -> b -> Maybe a) -> MAP a -> MAP b -> MAP a
differenceWithKey f = mergeWithKey f id (const empty)

intersectionWith :: Ord KEY => (a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWith f = intersectionWithKey (\_ x y -> f x y)

intersectionWithKey :: Ord KEY => (KEY -> a -> b -> c) -> MAP a -> MAP b -> MAP c
intersectionWithKey f = mergeEntries (\key x y -> storedJust (f key x y)) (const empty) (const empty)

map :: (a -> b) -> MAP a -> MAP b
map f = mapWithKey (\_ x -> f x)

traverseWithKey :: Applicative f => (KEY -> a -> f b) -> MAP a -> f (MAP b)
traverseWithKey f = fmap allStored . traverseEntries f

traverseMaybeWithKey :: Applicative f => (KEY -> a -> f (Maybe b)) -> MAP a -> f (MAP b)
traverseMaybeWithKey f = fmap (selectEntries (const storedMaybe)) . traverseEntries f

mapAccum :: (s -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccum f start = fmap allStored . mapAccumL f start

mapAccumWithKey, mapAccumRWithKey :: (s -> KEY -> a -> (s, b)) -> s -> MAP a -> (s, MAP b)
mapAccumWithKey f start = mapAccum (uncurry . f) start . mapWithKey (,)
mapAccumRWithKey f start = fmap allStored . mapAccumR (uncurry . f) start . mapWithKey (,)

mapKeysWith :: Ord NEW_KEY => (a -> a -> a) -> (KEY -> NEW_KEY) -> MAP a -> NEW_MAP a
mapKeysWith combine f = foldlWithKey' (\tree key x -> insertWith combine (f key) x tree) empty

mapMaybe :: (a -> Maybe b) -> MAP a -> MAP b
mapMaybe f = mapMaybeWithKey (\_ x -> f x)

mapMaybeWithKey :: (KEY -> a -> Maybe b) -> MAP a -> MAP b
mapMaybeWithKey f = selectEntries (\key x -> storedMaybe (f key x))

mapEither :: (a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEither f = mapEitherWithKey (const f)

mapEitherWithKey :: (KEY -> a -> Either b c) -> MAP a -> (MAP b, MAP c)
mapEitherWithKey f = separateEntries (\key x -> let side = f key x in either stored stored side side)
