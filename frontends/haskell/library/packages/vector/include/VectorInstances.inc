-- The instances that every kind of vector has.

instance (HOLDS(a), Eq a) => Eq (Vector a) where
  (==) = eqBy (==)

instance (HOLDS(a), Ord a) => Ord (Vector a) where
  compare = cmpBy compare

instance (HOLDS(a), Show a) => Show (Vector a) where
  showsPrec _ = shows . toList

instance (HOLDS(a), Read a) => Read (Vector a) where
  readsPrec precedence text = [(fromList xs, rest) | (xs, rest) <- readsPrec precedence text]

instance HOLDS(a) => Semigroup (Vector a) where
  (<>) = (++)

instance HOLDS(a) => Monoid (Vector a) where
  mempty = empty
  mconcat = concat

instance HOLDS(a) => Literal.IsList (Vector a) where
  type Item (Vector a) = a
  fromList = fromList
  fromListN = fromListN
  toList = toList
