-- The operations of Map and IntMap that make no new values, in terms of each tree's own.

infixl 9 \\, !, !?

instance (Eq KEY, Eq a) => Eq (MAP a) where
  first == second = size first == size second && toList first == toList second

instance (Ord KEY, Ord a) => Ord (MAP a) where
  compare first second = compare (toList first) (toList second)

instance (Show KEY, Show a) => Show (MAP a) where
  showsPrec precedence = showsAsList precedence . toList

instance (Ord KEY, Read KEY, Read a) => Read (MAP a) where
  readsPrec = readsAsList (fromEntries id)

instance Eq KEY => Eq1 (MAP) where
  liftEq equal first second = liftEq (liftEq equal) (toList first) (toList second)

instance Ord KEY => Ord1 (MAP) where
  liftCompare order first second = liftCompare (liftCompare order) (toList first) (toList second)

instance Show KEY => Show1 (MAP) where
  liftShowsPrec one many precedence = showsUnaryWith (const (liftShowList one many)) "fromList" precedence . toList

instance (Ord KEY, Read KEY) => Read1 (MAP) where
  liftReadsPrec one many = readsData (readsUnaryWith (const (liftReadList one many)) "fromList" (fromEntries id))

instance (Ord KEY, Data KEY, Data a) => Data (MAP a) where
  gfoldl apply start container = start (fromEntries id) `apply` toList container
  gunfold apply start _ = apply (start (fromEntries id))
  toConstr = listedConstructor
  dataTypeOf _ = listedType KIND

instance Ord KEY => Literal.IsList (MAP a) where
  type Item (MAP a) = (KEY, a)
  fromList = fromEntries id
  toList = toList

instance Ord KEY => Semigroup (MAP a) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord KEY => Monoid (MAP a) where
  mempty = empty
  mconcat = unions

instance Foldable (MAP) where
  foldMap f = foldMapWithKey (const f)
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  length = size
  null = null
  toList = elems
  sum = foldl' (+) 0
  product = foldl' (*) 1

instance Traversable (MAP) where
  traverse f = traverseEntries (const f)

lookup :: Ord KEY => KEY -> MAP a -> Maybe a
lookup key = search key Nothing Just

member, notMember :: Ord KEY => KEY -> MAP a -> Bool
member key = search key False (const True)
notMember key = not . member key

findWithDefault :: Ord KEY => a -> KEY -> MAP a -> a
findWithDefault fallback key = search key fallback id

(!) :: Ord KEY => MAP a -> KEY -> a
tree ! key = search key (missingKey key) id tree

(!?) :: Ord KEY => MAP a -> KEY -> Maybe a
tree !? key = lookup key tree

delete :: Ord KEY => KEY -> MAP a -> MAP a
delete = alterEntry Nothing (\_ _ -> Nothing)

union :: Ord KEY => MAP a -> MAP a -> MAP a
union = mergeEntries (\_ x _ -> Just x) id id

unions :: (Foldable f, Ord KEY) => f (MAP a) -> MAP a
unions = Foldable.foldl' union empty

difference, (\\), intersection :: Ord KEY => MAP a -> MAP b -> MAP a
difference = mergeEntries (\_ _ _ -> Nothing) id (const empty)
(\\) = difference
intersection = mergeEntries (\_ x _ -> Just x) (const empty) (const empty)

symmetricDifference :: Ord KEY => MAP a -> MAP a -> MAP a
symmetricDifference = mergeEntries (\_ _ _ -> Nothing) id id

compose :: Ord NEW_KEY => NEW_MAP a -> MAP NEW_KEY -> MAP a
compose outer = selectEntries (\_ middle -> lookup middle outer)

isSubmapOf, isProperSubmapOf :: (Ord KEY, Eq a) => MAP a -> MAP a -> Bool
isSubmapOf = isSubmapOfBy (==)
isProperSubmapOf = isProperSubmapOfBy (==)

isProperSubmapOfBy :: Ord KEY => (a -> b -> Bool) -> MAP a -> MAP b -> Bool
isProperSubmapOfBy related first second = size first < size second && isSubmapOfBy related first second

foldr, foldr' :: (a -> r -> r) -> r -> MAP a -> r
foldr f = foldrWithKey (\_ x rest -> f x rest)
foldr' f = foldrWithKey' (\_ x rest -> f x rest)

foldl, foldl' :: (r -> a -> r) -> r -> MAP a -> r
foldl f = foldlWithKey (\before _ x -> f before x)
foldl' f = foldlWithKey' (\before _ x -> f before x)

elems :: MAP a -> [a]
elems = foldr (:) []

keys :: MAP a -> [KEY]
keys = foldrWithKey (\key _ rest -> key : rest) []

toList, toAscList, assocs, toDescList :: MAP a -> [(KEY, a)]
toList = foldrWithKey (\key x rest -> (key, x) : rest) []
toAscList = toList
assocs = toList
toDescList = foldlWithKey (\rest key x -> (key, x) : rest) []

mapKeys :: Ord NEW_KEY => (KEY -> NEW_KEY) -> MAP a -> NEW_MAP a
mapKeys f = fromEntries id . foldrWithKey (\key x rest -> (f key, x) : rest) []

filter :: (a -> Bool) -> MAP a -> MAP a
filter keep = filterWithKey (const keep)

filterKeys :: (KEY -> Bool) -> MAP a -> MAP a
filterKeys keep = filterWithKey (\key _ -> keep key)

filterWithKey :: (KEY -> a -> Bool) -> MAP a -> MAP a
filterWithKey keep = selectEntries (\key x -> if keep key x then Just x else Nothing)

partition :: (a -> Bool) -> MAP a -> (MAP a, MAP a)
partition keep = partitionWithKey (const keep)

partitionWithKey :: (KEY -> a -> Bool) -> MAP a -> (MAP a, MAP a)
partitionWithKey keep = separateEntries (\key x -> if keep key x then Left x else Right x)

separateEntries :: (KEY -> a -> Either b c) -> MAP a -> (MAP b, MAP c)
separateEntries side tree = lefts `seq` rights `seq` (lefts, rights)
  where
    sided = selectEntries (\key x -> Just $! side key x) tree
    lefts = selectEntries (\_ -> either Just (const Nothing)) sided
    rights = selectEntries (\_ -> either (const Nothing) Just) sided

spanAntitone :: (KEY -> Bool) -> MAP a -> (MAP a, MAP a)
spanAntitone passes tree =
  let !before = takeWhileAntitone passes tree; !after = dropWhileAntitone passes tree in (before, after)

split :: Ord KEY => KEY -> MAP a -> (MAP a, MAP a)
split pivot tree = case splitLookup pivot tree of (below, _, above) -> (below, above)

findMin, findMax :: MAP a -> (KEY, a)
findMin = fromMaybe (emptyMapError ".findMin: empty map has no minimal element") . lookupMin
findMax = fromMaybe (emptyMapError ".findMax: empty map has no maximal element") . lookupMax

emptyMapError :: String -> a
emptyMapError message = errorWithoutStackTrace (KIND ++ message)
{-# NOINLINE emptyMapError #-}

deleteMin, deleteMax :: MAP a -> MAP a
deleteMin = maybe empty snd . minViewWithKey
deleteMax = maybe empty snd . maxViewWithKey

deleteFindMin, deleteFindMax :: MAP a -> ((KEY, a), MAP a)
deleteFindMin =
  fromMaybe (emptyMapError ".deleteFindMin: can not return the minimal element of an empty map", empty) . minViewWithKey
deleteFindMax =
  fromMaybe (emptyMapError ".deleteFindMax: can not return the maximal element of an empty map", empty) . maxViewWithKey

minView, maxView :: MAP a -> Maybe (a, MAP a)
minView tree = minViewWithKey tree >>= \((_, x), rest) -> Just (x, rest)
maxView tree = maxViewWithKey tree >>= \((_, x), rest) -> Just (x, rest)
