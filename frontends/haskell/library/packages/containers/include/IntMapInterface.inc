-- The lazy or the strict interface of maps from Int, from its export list on.
  ( IntMap, Key
#include "MapExports.inc"
  ) where

import qualified Data.Foldable as Foldable
import Data.IntMap.Internal
import Data.IntSet.Internal (IntSet, keysSet, restrictKeys, setToMap, withoutKeys)
import Data.Traversable (mapAccumL, mapAccumR)
import Prelude hiding (filter, foldl, foldl', foldr, lookup, map, null)

#include "IntMapNames.inc"
#include "MapValues.inc"

insertWithKey :: (Key -> a -> a -> a) -> Key -> a -> IntMap a -> IntMap a
insertWithKey f !new y tree = case tree of
  Bin pivot left right
    | not (pivot `covers` new) -> branch new (singleton new y) pivot tree
    | new < pivot -> Bin pivot (insertWithKey f new y left) right
    | otherwise -> Bin pivot left (insertWithKey f new y right)
  Tip key x
    | key == new -> singleton new (f new y x)
    | otherwise -> branch new (singleton new y) key tree
  Nil -> singleton new y

mapWithKey :: (Key -> a -> b) -> IntMap a -> IntMap b
mapWithKey f (Bin pivot left right) = Bin pivot (mapWithKey f left) (mapWithKey f right)
mapWithKey f (Tip key x) = singleton key (f key x)
mapWithKey _ Nil = Nil

-- | Yields the old value.
updateLookupWithKey :: (Key -> a -> Maybe a) -> Key -> IntMap a -> (Maybe a, IntMap a)
updateLookupWithKey f key tree = let !old = lookup key tree; !changed = updateWithKey f key tree in (old, changed)
