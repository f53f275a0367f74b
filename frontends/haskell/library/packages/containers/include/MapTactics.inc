-- The tactics for merging that make no new values.

-- | What becomes of the entries that only one map has.
newtype WhenMissing f KEYED a b = WhenMissing (MAP a -> f (MAP b))
  deriving (Functor)

newtype WhenMatched f KEYED a b c = WhenMatched {runWhenMatched :: KEY -> a -> b -> f (Maybe c)}
  deriving (Functor)

type SimpleWhenMissing = WhenMissing Identity
type SimpleWhenMatched = WhenMatched Identity

runWhenMissing :: Functor f => WhenMissing f KEYED a b -> KEY -> a -> f (Maybe b)
runWhenMissing (WhenMissing tactic) key x = fmap snd . lookupMin <$> tactic (leaf key x)

dropMissing :: Applicative f => WhenMissing f KEYED a b
dropMissing = WhenMissing (\_ -> pure empty)

preserveMissing, preserveMissing' :: Applicative f => WhenMissing f KEYED a a
preserveMissing = WhenMissing pure
preserveMissing' = WhenMissing (\tree -> pure $! foldr' seq tree tree)

filterMissing :: Applicative f => (KEY -> a -> Bool) -> WhenMissing f KEYED a a
filterMissing keep = WhenMissing (pure . filterWithKey keep)

filterAMissing :: Applicative f => (KEY -> a -> f Bool) -> WhenMissing f KEYED a a
filterAMissing keep = WhenMissing (fmap (selectEntries (const id)) . traverseEntries decide)
  where decide key x = (\kept -> if kept then Just x else Nothing) <$> keep key x

merge :: Ord KEY => SimpleWhenMissing KEYED a c -> SimpleWhenMissing KEYED b c -> SimpleWhenMatched KEYED a b c -> MAP a
  -> MAP b -> MAP c
merge onlyFirst onlySecond both first = runIdentity . mergeA onlyFirst onlySecond both first
