-- The tactics for merging that make new values. The including module imports the lazy or strict `Map`.

mapMissing :: Applicative f => (KEY -> a -> b) -> WhenMissing f KEYED a b
mapMissing f = WhenMissing (\tree -> pure $! Map.mapWithKey f tree)

mapMaybeMissing :: Applicative f => (KEY -> a -> Maybe b) -> WhenMissing f KEYED a b
mapMaybeMissing f = WhenMissing (\tree -> pure $! Map.mapMaybeWithKey f tree)

traverseMissing :: Applicative f => (KEY -> a -> f b) -> WhenMissing f KEYED a b
traverseMissing = WhenMissing . Map.traverseWithKey

traverseMaybeMissing :: Applicative f => (KEY -> a -> f (Maybe b)) -> WhenMissing f KEYED a b
traverseMaybeMissing = WhenMissing . Map.traverseMaybeWithKey

mapWhenMissing :: Functor f => (b -> c) -> WhenMissing f KEYED a b -> WhenMissing f KEYED a c
mapWhenMissing f (WhenMissing tactic) = WhenMissing (fmap (Map.map f) . tactic)

zipWithMatched :: Applicative f => (KEY -> a -> b -> c) -> WhenMatched f KEYED a b c
zipWithMatched f = zipWithMaybeMatched (\key x y -> Just (f key x y))

zipWithMaybeMatched :: Applicative f => (KEY -> a -> b -> Maybe c) -> WhenMatched f KEYED a b c
zipWithMaybeMatched f = zipWithMaybeAMatched (\key x y -> pure (f key x y))

zipWithAMatched :: Applicative f => (KEY -> a -> b -> f c) -> WhenMatched f KEYED a b c
zipWithAMatched f = zipWithMaybeAMatched (\key x y -> Just <$> f key x y)

zipWithMaybeAMatched :: Functor f => (KEY -> a -> b -> f (Maybe c)) -> WhenMatched f KEYED a b c
zipWithMaybeAMatched f = WhenMatched (\key x y -> (>>= stored key) <$> f key x y)
  where stored key z = Map.singleton key z `seq` Just z

mapWhenMatched :: Functor f => (c -> d) -> WhenMatched f KEYED a b c -> WhenMatched f KEYED a b d
mapWhenMatched f = zipWithMaybeAMatched . runWhenMatched . fmap f
