-- The operations of Set and IntSet that follow from each one's own.

infixl 9 \\ -- The comment keeps the preprocessor from joining lines.

instance Eq KEY => Eq (SET) where
  first == second = size first == size second && toList first == toList second

instance Ord KEY => Ord (SET) where
  compare first second = compare (toList first) (toList second)

instance Show KEY => Show (SET) where
  showsPrec precedence = showsAsList precedence . toList

instance (Ord KEY, Read KEY) => Read (SET) where
  readsPrec = readsAsList fromList

instance (Ord KEY, Data KEY) => Data (SET) where
  gfoldl apply start container = start fromList `apply` toList container
  gunfold apply start _ = apply (start fromList)
  toConstr = listedConstructor
  dataTypeOf _ = listedType "Set"

instance Ord KEY => Literal.IsList (SET) where
  type Item (SET) = KEY
  fromList = fromList
  toList = toList

instance Ord KEY => Semigroup (SET) where
  (<>) = union
  stimes = stimesIdempotentMonoid

instance Ord KEY => Monoid (SET) where
  mempty = empty
  mconcat = unions

notMember :: Ord KEY => KEY -> SET -> Bool
notMember key = not . member key

alterF :: (Ord KEY, Functor f) => (Bool -> f Bool) -> KEY -> SET -> f (SET)
alterF f key set = choose <$> f present
  where
    present = member key set
    choose wanted
      | wanted == present = set
      | otherwise = if wanted then insert key set else delete key set

unions :: (Foldable f, Ord KEY) => f (SET) -> SET
unions = Foldable.foldl' union empty

(\\) :: Ord KEY => SET -> SET -> SET
(\\) = difference

isProperSubsetOf :: Ord KEY => SET -> SET -> Bool
isProperSubsetOf first second = size first < size second && isSubsetOf first second

spanAntitone :: (KEY -> Bool) -> SET -> (SET, SET)
spanAntitone passes set =
  let !before = takeWhileAntitone passes set; !after = dropWhileAntitone passes set in (before, after)

split :: Ord KEY => KEY -> SET -> (SET, SET)
split pivot set = case splitMember pivot set of (below, _, above) -> (below, above)

fold :: (KEY -> r -> r) -> r -> SET -> r
fold = foldr

toList, toAscList, elems, toDescList :: SET -> [KEY]
toList = foldr (:) []
toAscList = toList
elems = toList
toDescList = foldl (flip (:)) []

findMin, findMax :: SET -> KEY
findMin = fromMaybe (errorWithoutStackTrace "Set.findMin: empty set has no minimal element") . lookupMin
findMax = fromMaybe (errorWithoutStackTrace "Set.findMax: empty set has no maximal element") . lookupMax

deleteMin, deleteMax :: SET -> SET
deleteMin = maybe empty snd . minView
deleteMax = maybe empty snd . maxView

deleteFindMin, deleteFindMax :: SET -> (KEY, SET)
deleteFindMin =
  fromMaybe (errorWithoutStackTrace "Set.deleteFindMin: can not return the minimal element of an empty set",
    empty) . minView
deleteFindMax =
  fromMaybe (errorWithoutStackTrace "Set.deleteFindMax: can not return the maximal element of an empty set",
    empty) . maxView

showTree :: Show KEY => SET -> String
showTree = showTreeWith True False
