-- | Merging two maps by a tactic for each of the three ways in which a key can occur.
module Data.Map.Merge.Internal where

import Control.Applicative (liftA3)
import Data.Functor.Identity
import Data.Map.Internal

-- | What becomes of the entries that only one map has.
newtype WhenMissing f k a b = WhenMissing (Map k a -> f (Map k b))
  deriving (Functor)

newtype WhenMatched f k a b c = WhenMatched {runWhenMatched :: k -> a -> b -> f (Maybe c)}
  deriving (Functor)

type SimpleWhenMissing = WhenMissing Identity
type SimpleWhenMatched = WhenMatched Identity

runWhenMissing :: Functor f => WhenMissing f k a b -> k -> a -> f (Maybe b)
runWhenMissing (WhenMissing tactic) key x = fmap snd . rootEntry <$> tactic (leaf key x)

dropMissing :: Applicative f => WhenMissing f k a b
dropMissing = WhenMissing (\_ -> pure empty)

preserveMissing, preserveMissing' :: Applicative f => WhenMissing f k a a
preserveMissing = WhenMissing pure
preserveMissing' = WhenMissing (\tree -> pure $! foldr' seq tree tree)

filterMissing :: Applicative f => (k -> a -> Bool) -> WhenMissing f k a a
filterMissing keep = WhenMissing (pure . filterWithKey keep)

filterAMissing :: Applicative f => (k -> a -> f Bool) -> WhenMissing f k a a
filterAMissing keep = WhenMissing (fmap (selectEntries (const id)) . traverseEntries decide)
  where decide key x = (\kept -> if kept then Just x else Nothing) <$> keep key x

merge :: Ord k => SimpleWhenMissing k a c -> SimpleWhenMissing k b c -> SimpleWhenMatched k a b c -> Map k a -> Map k b -> Map k c
merge onlyFirst onlySecond both first = runIdentity . mergeA onlyFirst onlySecond both first

mergeA :: (Applicative f, Ord k) => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c -> Map k a -> Map k b -> f (Map k c)
mergeA tactic@(WhenMissing onlyFirst) (WhenMissing onlySecond) (WhenMatched both) = go
  where
    go Tip second = onlySecond second
    go first Tip = onlyFirst first
    go (Bin _ key x left right) second = case splitTree key second of
      Split below found above -> liftA3 (flip (linkMaybe key)) (go left below) (maybe (runWhenMissing tactic key x) (both key x) found) (go right above)
