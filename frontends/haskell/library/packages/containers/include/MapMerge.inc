-- The tactics for merging that make new values. The including module imports the lazy or strict `Map`, and defines
-- `zipWithMaybeAMatched`.

-- | Evaluates a value as far as the map would.
storedMaybe :: Maybe a -> Maybe a
storedMaybe = (>>= \x -> Map.singleton 0 x `seq` Just x)

mapMissing :: Applicative f => (KEY -> a -> b) -> WhenMissing f KEYED a b
mapMissing = wholeMissing . Map.mapWithKey

mapMaybeMissing :: Applicative f => (KEY -> a -> Maybe b) -> WhenMissing f KEYED a b
mapMaybeMissing = wholeMissing . Map.mapMaybeWithKey

traverseMissing :: Applicative f => (KEY -> a -> f b) -> WhenMissing f KEYED a b
traverseMissing f = WhenMissing (Map.traverseWithKey f) (\key -> fmap (storedMaybe . Just) . f key)

traverseMaybeMissing :: Applicative f => (KEY -> a -> f (Maybe b)) -> WhenMissing f KEYED a b
traverseMaybeMissing f = WhenMissing (Map.traverseMaybeWithKey f) (\key -> fmap storedMaybe . f key)

mapWhenMissing :: Functor f => (b -> c) -> WhenMissing f KEYED a b -> WhenMissing f KEYED a c
mapWhenMissing f (WhenMissing whole one) =
  WhenMissing (fmap (Map.map f) . whole) (\key -> fmap (storedMaybe . fmap f) . one key)

zipWithMatched :: Applicative f => (KEY -> a -> b -> c) -> WhenMatched f KEYED a b c
zipWithMatched f = zipWithMaybeMatched (\key x y -> Just (f key x y))

zipWithMaybeMatched :: Applicative f => (KEY -> a -> b -> Maybe c) -> WhenMatched f KEYED a b c
zipWithMaybeMatched f = zipWithMaybeAMatched (\key x y -> pure (f key x y))

zipWithAMatched :: Applicative f => (KEY -> a -> b -> f c) -> WhenMatched f KEYED a b c
zipWithAMatched f = zipWithMaybeAMatched (\key x y -> Just <$> f key x y)

mapWhenMatched :: Functor f => (c -> d) -> WhenMatched f KEYED a b c -> WhenMatched f KEYED a b d
mapWhenMatched f = zipWithMaybeAMatched . runWhenMatched . fmap f
