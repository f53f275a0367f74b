-- The lazy or the strict interface of ordered maps, from its export list on.
  ( Map
#include "MapExports.inc"
  , fromDescList, fromDescListWith, fromDescListWithKey, fromDistinctDescList
  , lookupIndex, findIndex, elemAt, updateAt, deleteAt, take, drop, splitAt, valid, argSet, fromArgSet
  ) where

import qualified Data.Foldable as Foldable
import Data.Map.Internal
import Data.Semigroup (Arg (..))
import Data.Set.Internal (Set, argSet, keysSet, restrictKeys, setToMap, withoutKeys)
import Data.Traversable (mapAccumL, mapAccumR)
import Prelude hiding (drop, filter, foldl, foldl', foldr, lookup, map, null, splitAt, take)

#include "MapNames.inc"
#include "MapValues.inc"

insertWithKey :: Ord k => (k -> a -> a -> a) -> k -> a -> Map k a -> Map k a
insertWithKey _ !new y Tip = singleton new y
insertWithKey f new y (Bin count key x left right) = case compare new key of
  LT -> changeLeft count key x left right (insertWithKey f new y)
  GT -> changeRight count key x left right (insertWithKey f new y)
  EQ -> let z = f new y x in stored z (Bin count new z left right)

mapWithKey :: (k -> a -> b) -> Map k a -> Map k b
mapWithKey _ Tip = Tip
mapWithKey f (Bin count key x left right) =
  let y = f key x in stored y (Bin count key y (mapWithKey f left) (mapWithKey f right))

-- | Yields the new value if the entry stays, and the old one if it goes.
updateLookupWithKey :: Ord k => (k -> a -> Maybe a) -> k -> Map k a -> (Maybe a, Map k a)
updateLookupWithKey f key tree =
  let !changed = updateWithKey f key tree in (search key (lookup key tree) Just changed, changed)

updateAt :: (k -> a -> Maybe a) -> Int -> Map k a -> Map k a
updateAt f = alterAt "Map.updateAt" (\key -> storedMaybe . f key)

fromDescList :: Eq k => [(k, a)] -> Map k a
fromDescList = fromDescListWith const

fromDescListWith :: Eq k => (a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWith f = fromDescListWithKey (const f)

fromDescListWithKey :: Eq k => (k -> a -> a -> a) -> [(k, a)] -> Map k a
fromDescListWithKey f = fromDistinctDescList . combineNeighbours f

fromDistinctDescList :: [(k, a)] -> Map k a
fromDistinctDescList = fromDistinctAscList . reverse

fromArgSet :: Set (Arg k a) -> Map k a
fromArgSet = fromDistinctAscList . fmap (\(Arg key x) -> (key, x)) . Foldable.toList
