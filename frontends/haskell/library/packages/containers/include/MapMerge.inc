-- The tactics for merging that make new values. The including module imports the lazy or strict `Map`.

mapMissing :: Applicative f => (k -> a -> b) -> WhenMissing f k a b
mapMissing f = WhenMissing (\tree -> pure $! Map.mapWithKey f tree)

mapMaybeMissing :: Applicative f => (k -> a -> Maybe b) -> WhenMissing f k a b
mapMaybeMissing f = WhenMissing (\tree -> pure $! Map.mapMaybeWithKey f tree)

traverseMissing :: Applicative f => (k -> a -> f b) -> WhenMissing f k a b
traverseMissing = WhenMissing . Map.traverseWithKey

traverseMaybeMissing :: Applicative f => (k -> a -> f (Maybe b)) -> WhenMissing f k a b
traverseMaybeMissing = WhenMissing . Map.traverseMaybeWithKey

mapWhenMissing :: Functor f => (b -> c) -> WhenMissing f k a b -> WhenMissing f k a c
mapWhenMissing f (WhenMissing tactic) = WhenMissing (fmap (Map.map f) . tactic)

zipWithMatched :: Applicative f => (k -> a -> b -> c) -> WhenMatched f k a b c
zipWithMatched f = zipWithMaybeMatched (\key x y -> Just (f key x y))

zipWithMaybeMatched :: Applicative f => (k -> a -> b -> Maybe c) -> WhenMatched f k a b c
zipWithMaybeMatched f = zipWithMaybeAMatched (\key x y -> pure (f key x y))

zipWithAMatched :: Applicative f => (k -> a -> b -> f c) -> WhenMatched f k a b c
zipWithAMatched f = zipWithMaybeAMatched (\key x y -> Just <$> f key x y)

zipWithMaybeAMatched :: Functor f => (k -> a -> b -> f (Maybe c)) -> WhenMatched f k a b c
zipWithMaybeAMatched f = WhenMatched (\key x y -> (>>= stored) <$> f key x y)
  where stored z = Map.singleton () z `seq` Just z

mapWhenMatched :: Functor f => (c -> d) -> WhenMatched f k a b c -> WhenMatched f k a b d
mapWhenMatched f = zipWithMaybeAMatched . runWhenMatched . fmap f
