-- The instances that every kind of vector has. The includer defines the type's full NAME.

instance (HOLDS(a), Data a) => Data (Vector a) where
  gfoldl = Listed.gfoldl
  gunfold = Listed.gunfold
  toConstr _ = Listed.mkVecConstr NAME
  dataTypeOf _ = Listed.mkVecType NAME
  dataCast1 = Listed.dataCast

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
