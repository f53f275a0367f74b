-- The tactics for merging that make no new values.

-- | What becomes of the entries that only one map has: of a whole tree of them, and of one.
data WhenMissing f KEYED a b = WhenMissing
  {missingSubtree :: MAP a -> f (MAP b), runWhenMissing :: KEY -> a -> f (Maybe b)}
  deriving (Functor)

newtype WhenMatched f KEYED a b c = WhenMatched {runWhenMatched :: KEY -> a -> b -> f (Maybe c)}
  deriving (Functor)

type SimpleWhenMissing = WhenMissing Identity
type SimpleWhenMatched = WhenMatched Identity

instance Monad f => Applicative (WhenMissing f KEYED a) where
  pure y = eachMissing (\_ _ -> pure (Just y))
  (<*>) = ap

instance Monad f => Monad (WhenMissing f KEYED a) where
  tactic >>= next = eachMissing (\key x -> runWhenMissing tactic key x `andThen` \y -> runWhenMissing (next y) key x)

instance Monad f => Category.Category (WhenMissing f KEYED) where
  id = preserveMissing
  later . first = eachMissing (\key x -> runWhenMissing first key x `andThen` runWhenMissing later key)

instance Monad f => Applicative (WhenMatched f KEYED a b) where
  pure z = WhenMatched (\_ _ _ -> pure (Just z))
  (<*>) = ap

instance Monad f => Monad (WhenMatched f KEYED a b) where
  WhenMatched tactic >>= next = WhenMatched (\key x y -> tactic key x y `andThen` \z -> runWhenMatched (next z) key x y)

instance Monad f => Category.Category (WhenMatched f KEYED a) where
  id = WhenMatched (\_ _ -> pure . Just)
  WhenMatched later . WhenMatched first = WhenMatched (\key x y -> first key x y `andThen` later key x)

andThen :: Monad f => f (Maybe a) -> (a -> f (Maybe b)) -> f (Maybe b)
andThen action next = action >>= maybe (pure Nothing) next

eachMissing :: Applicative f => (KEY -> a -> f (Maybe b)) -> WhenMissing f KEYED a b
eachMissing f = WhenMissing (fmap (selectEntries (const id)) . traverseEntries f) f

-- | A tactic without effects, from what it does to a tree.
wholeMissing :: Applicative f => (MAP a -> MAP b) -> WhenMissing f KEYED a b
wholeMissing f = WhenMissing (\tree -> pure $! f tree) (\key x -> pure $! snd <$> lookupMin (f (leaf key x)))
{-# INLINE wholeMissing #-}

dropMissing :: Applicative f => WhenMissing f KEYED a b
dropMissing = wholeMissing (const empty)

preserveMissing, preserveMissing' :: Applicative f => WhenMissing f KEYED a a
preserveMissing = WhenMissing pure (const (pure . Just))
preserveMissing' = wholeMissing (\tree -> foldr' seq tree tree)

filterMissing :: Applicative f => (KEY -> a -> Bool) -> WhenMissing f KEYED a a
filterMissing = wholeMissing . filterWithKey

filterAMissing :: Applicative f => (KEY -> a -> f Bool) -> WhenMissing f KEYED a a
filterAMissing keep = eachMissing (\key x -> (\kept -> if kept then Just x else Nothing) <$> keep key x)

lmapWhenMissing :: (b -> a) -> WhenMissing f KEYED a c -> WhenMissing f KEYED b c
lmapWhenMissing f (WhenMissing whole one) = WhenMissing (whole . fmap f) (\key -> one key . f)

contramapFirstWhenMatched :: (d -> a) -> WhenMatched f KEYED a b c -> WhenMatched f KEYED d b c
contramapFirstWhenMatched f (WhenMatched tactic) = WhenMatched (\key -> tactic key . f)

contramapSecondWhenMatched :: (d -> b) -> WhenMatched f KEYED a b c -> WhenMatched f KEYED a d c
contramapSecondWhenMatched f (WhenMatched tactic) = WhenMatched (\key x -> tactic key x . f)

merge :: Ord KEY => SimpleWhenMissing KEYED a c -> SimpleWhenMissing KEYED b c -> SimpleWhenMatched KEYED a b c -> MAP a
  -> MAP b -> MAP c
merge onlyFirst onlySecond both first = runIdentity . mergeA onlyFirst onlySecond both first
