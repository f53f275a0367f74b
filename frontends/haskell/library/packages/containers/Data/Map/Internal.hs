{-# LANGUAGE CPP, TypeFamilies #-}

-- | The operations on ordered maps that are the same for the lazy and the strict interface.
module Data.Map.Internal (module Data.Map.Internal, module Data.Map.Internal.Tree) where

import Control.Applicative (liftA3)
import Data.Bifoldable (Bifoldable (..))
import Data.Containers.Internal.Listed
import Data.Data (Data (..))
import qualified Data.Foldable as Foldable
import Data.Map.Internal.Tree
import Data.Functor.Classes
import Data.Maybe (fromMaybe, isNothing)
import Data.Semigroup (Semigroup (stimes), stimesIdempotentMonoid)
import qualified GHC.IsList as Literal
import Prelude hiding (drop, filter, foldl, foldl', foldr, lookup, null, splitAt, take)

#include "MapNames.inc"
#include "MapCommon.inc"

instance Bifoldable Map where
  bifoldr f g = foldrWithKey (\key x -> f key . g x)

instance Eq2 Map where
  liftEq2 sameKey same first second = liftEq (liftEq2 sameKey same) (toList first) (toList second)

instance Ord2 Map where
  liftCompare2 keyOrder order first second = liftCompare (liftCompare2 keyOrder order) (toList first) (toList second)

instance Show2 Map where
  liftShowsPrec2 oneKey manyKeys one many precedence =
    showsUnaryWith (const (liftShowList2 oneKey manyKeys one many)) "fromList" precedence . toList

empty :: Map k a
empty = Tip

null :: Map k a -> Bool
null Tip = True
null _ = False

search :: Ord k => k -> r -> (a -> r) -> Map k a -> r
search !wanted absent present = go
  where
    go Tip = absent
    go (Bin _ key x left right) = case compare wanted key of
      LT -> go left
      GT -> go right
      EQ -> present x
{-# INLINE search #-}

missingKey :: k -> a
missingKey _ = errorWithoutStackTrace "Map.!: given key is not an element in the map"

-- | The last entry whose key passes a test that holds up to some point, and the first that fails it.
lastPassing, firstFailing :: (k -> Bool) -> Map k a -> Maybe (k, a)
lastPassing passes = go Tip
  where
    go !best Tip = rootEntry best
    go best tree@(Bin _ key _ left right) = if passes key then go tree right else go best left
firstFailing passes = go Tip
  where
    go !best Tip = rootEntry best
    go best tree@(Bin _ key _ left right) = if passes key then go best right else go tree left

rootEntry :: Map k a -> Maybe (k, a)
rootEntry Tip = Nothing
rootEntry (Bin _ key x _ _) = Just (key, x)

insertEntry :: Ord k => k -> a -> Map k a -> Map k a
insertEntry !new y Tip = leaf new y
insertEntry new y (Bin count key x left right) = case compare new key of
  LT -> changeLeft count key x left right (insertEntry new y)
  GT -> changeRight count key x left right (insertEntry new y)
  EQ -> Bin count new y left right

-- | Adds an entry by the first action, or changes one by the second, which is given the key in the map.
alterEntry :: Ord k => Maybe a -> (k -> a -> Maybe a) -> k -> Map k a -> Map k a
alterEntry absent _ !wanted Tip = maybe Tip (leaf wanted) absent
alterEntry absent present wanted (Bin count key x left right) = case compare wanted key of
  LT -> changeLeft count key x left right (alterEntry absent present wanted)
  GT -> changeRight count key x left right (alterEntry absent present wanted)
  EQ -> maybe (concatenate left right) (\y -> Bin count key y left right) (present key x)

minViewWithKey, maxViewWithKey :: Map k a -> Maybe ((k, a), Map k a)
minViewWithKey = viewBy takeLeast
maxViewWithKey = viewBy takeGreatest

viewBy :: (k -> a -> Map k a -> Map k a -> View k a) -> Map k a -> Maybe ((k, a), Map k a)
viewBy _ Tip = Nothing
viewBy remove (Bin _ key x left right) = case remove key x left right of View end y rest -> Just ((end, y), rest)

foldrWithKey, foldrWithKey' :: (k -> a -> r -> r) -> r -> Map k a -> r
foldrWithKey _ end Tip = end
foldrWithKey f end (Bin _ key x left right) = foldrWithKey f (f key x (foldrWithKey f end right)) left
foldrWithKey' _ !end Tip = end
foldrWithKey' f end (Bin _ key x left right) = foldrWithKey' f (f key x $! foldrWithKey' f end right) left

foldlWithKey, foldlWithKey' :: (r -> k -> a -> r) -> r -> Map k a -> r
foldlWithKey _ start Tip = start
foldlWithKey f start (Bin _ key x left right) = foldlWithKey f (f (foldlWithKey f start left) key x) right
foldlWithKey' _ !start Tip = start
foldlWithKey' f start (Bin _ key x left right) =
  let !before = foldlWithKey' f start left in foldlWithKey' f (f before key x) right

foldMapWithKey :: Monoid m => (k -> a -> m) -> Map k a -> m
foldMapWithKey _ Tip = mempty
foldMapWithKey f (Bin 1 key x _ _) = f key x
foldMapWithKey f (Bin _ key x left right) = foldMapWithKey f left <> f key x <> foldMapWithKey f right

traverseEntries :: Applicative f => (k -> a -> f b) -> Map k a -> f (Map k b)
traverseEntries _ Tip = pure Tip
traverseEntries f (Bin 1 key x _ _) = leaf key <$> f key x
traverseEntries f (Bin count key x left right) =
  liftA3 (\before y -> Bin count key y before) (traverseEntries f left) (f key x) (traverseEntries f right)

selectEntries :: (k -> a -> Maybe b) -> Map k a -> Map k b
selectEntries _ Tip = Tip
selectEntries f (Bin _ key x left right) =
  let !before = selectEntries f left; !y = f key x; !after = selectEntries f right in linkMaybe key y before after

data Split k a = Split !(Map k a) !(Maybe a) !(Map k a)

splitTree :: Ord k => k -> Map k a -> Split k a
splitTree !_ Tip = Split Tip Nothing Tip
splitTree pivot (Bin _ key x left right) = case compare pivot key of
  LT -> case splitTree pivot left of Split below found above -> Split below found (link key x above right)
  GT -> case splitTree pivot right of Split below found above -> Split (link key x left below) found above
  EQ -> Split left (Just x) right

splitLookup :: Ord k => k -> Map k a -> (Map k a, Maybe a, Map k a)
splitLookup pivot tree = case splitTree pivot tree of Split below found above -> (below, found, above)

-- | Combines the entries that both maps have, and passes parts that only one has to a function each.
mergeEntries
  :: Ord k => (k -> a -> b -> Maybe c) -> (Map k a -> Map k c) -> (Map k b -> Map k c) -> Map k a -> Map k b -> Map k c
mergeEntries _ _ onlySecond Tip second = onlySecond second
mergeEntries _ onlyFirst _ first Tip = onlyFirst first
mergeEntries both onlyFirst onlySecond (Bin _ key x left right) second = case splitTree key second of
  Split below found above ->
    let !before = mergeEntries both onlyFirst onlySecond left below
        !merged = maybe (rootValue (onlyFirst (leaf key x))) (both key x) found
        !after = mergeEntries both onlyFirst onlySecond right above
     in linkMaybe key merged before after
  where
    rootValue Tip = Nothing
    rootValue (Bin _ _ y _ _) = Just y

-- | Whether each entry of the first map has a related one in the second.
isSubmapOfBy :: Ord k => (a -> b -> Bool) -> Map k a -> Map k b -> Bool
isSubmapOfBy _ Tip _ = True
isSubmapOfBy related (Bin count key x left right) second = count <= size second && case splitTree key second of
  Split below found above ->
    maybe False (related x) found && isSubmapOfBy related left below && isSubmapOfBy related right above

disjoint :: Ord k => Map k a -> Map k b -> Bool
disjoint Tip _ = True
disjoint _ Tip = True
disjoint (Bin _ key _ left right) second = case splitTree key second of
  Split below found above -> isNothing found && disjoint left below && disjoint right above

takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Map k a -> Map k a
takeWhileAntitone _ Tip = Tip
takeWhileAntitone passes (Bin _ key x left right)
  | passes key = link key x left (takeWhileAntitone passes right)
  | otherwise = takeWhileAntitone passes left
dropWhileAntitone _ Tip = Tip
dropWhileAntitone passes (Bin _ key x left right)
  | passes key = dropWhileAntitone passes right
  | otherwise = link key x (dropWhileAntitone passes left) right

splitRoot :: Map k a -> [Map k a]
splitRoot Tip = []
splitRoot (Bin _ key x left right) = [left, leaf key x, right]

mapKeysMonotonic :: (k -> j) -> Map k a -> Map j a
mapKeysMonotonic _ Tip = Tip
mapKeysMonotonic f (Bin count key x left right) =
  Bin count (f key) x (mapKeysMonotonic f left) (mapKeysMonotonic f right)

fromAscendingEntries :: [(k, a)] -> Map k a
fromAscendingEntries = summit . Foldable.foldl' (\ascent (key, x) -> ascend ascent key x) Ground

-- | Takes linear time for as long as the keys ascend.
fromEntries :: Ord k => (e -> (k, a)) -> [e] -> Map k a
fromEntries entry = go Ground
  where
    go !ascent [] = summit ascent
    go ascent list@(e : rest) = case (entry e, ascent) of
      ((key, _), Step _ greatest _ _) | key <= greatest -> Foldable.foldl' add (summit ascent) list
      ((key, x), _) -> go (ascend ascent key x) rest
    add tree e = case entry e of (key, x) -> insertEntry key x tree

lookupIndex :: Ord k => k -> Map k a -> Maybe Int
lookupIndex !wanted = go 0
  where
    go !_ Tip = Nothing
    go before (Bin _ key _ left right) = case compare wanted key of
      LT -> go before left
      GT -> go (before + size left + 1) right
      EQ -> Just $! before + size left

findIndex :: Ord k => k -> Map k a -> Int
findIndex key = fromMaybe (errorWithoutStackTrace "Map.findIndex: element is not in the map") . lookupIndex key

entryAt :: String -> Int -> Map k a -> (k, a)
entryAt caller !_ Tip = errorWithoutStackTrace (caller ++ ": index out of range")
entryAt caller place (Bin _ key x left right) = case compare place (size left) of
  LT -> entryAt caller place left
  GT -> entryAt caller (place - size left - 1) right
  EQ -> (key, x)

alterAt :: String -> (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
alterAt caller _ !_ Tip = errorWithoutStackTrace (caller ++ ": index out of range")
alterAt caller f place (Bin count key x left right) = case compare place (size left) of
  LT -> changeLeft count key x left right (alterAt caller f place)
  GT -> changeRight count key x left right (alterAt caller f (place - size left - 1))
  EQ -> linkMaybe key (f key x) left right

elemAt :: Int -> Map k a -> (k, a)
elemAt = entryAt "Map.elemAt"

deleteAt, take, drop :: Int -> Map k a -> Map k a
deleteAt = alterAt "Map.deleteAt" (\_ _ -> Nothing)
take wanted tree = case tree of
  Bin count key x left right
    | wanted <= 0 -> Tip
    | wanted <= size left -> take wanted left
    | wanted < count -> link key x left (take (wanted - size left - 1) right)
  _ -> tree
drop unwanted tree = case tree of
  Bin _ key x left right
    | unwanted > size left -> drop (unwanted - size left - 1) right
    | unwanted > 0 -> link key x (drop unwanted left) right
  _ -> tree

splitAt :: Int -> Map k a -> (Map k a, Map k a)
splitAt place tree = let !before = take place tree; !after = drop place tree in (before, after)

-- | Changes the least or the greatest entry, if there is one.
alterLeast, alterGreatest :: (k -> a -> Maybe a) -> Map k a -> Map k a
alterLeast f tree = if null tree then Tip else alterAt "" f 0 tree
alterGreatest f tree = if null tree then Tip else alterAt "" f (size tree - 1) tree

lookupLT, lookupLE, lookupGT, lookupGE :: Ord k => k -> Map k a -> Maybe (k, a)
lookupLT !key = lastPassing (< key)
lookupLE !key = lastPassing (<= key)
lookupGT !key = firstFailing (<= key)
lookupGE !key = firstFailing (< key)

lookupMin, lookupMax :: Map k a -> Maybe (k, a)
lookupMin = firstFailing (const False)
lookupMax = lastPassing (const True)
