{-# LANGUAGE CPP, TypeFamilies #-}

-- | Ordered sets, as maps whose values are never read.
module Data.Set.Internal where

import Data.Containers.Internal.Listed
import Data.Data (Data (..))
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import qualified Data.List as List
import Data.Map.Internal (Map)
import qualified Data.Map.Internal as Map
import qualified Data.Map.Internal.Debug as Debug
import Data.Maybe (fromMaybe, isJust)
import Data.Semigroup (Arg (..), Semigroup (stimes), stimesIdempotentMonoid)
import qualified GHC.IsList as Literal
import Prelude hiding (drop, filter, foldl, foldl', foldr, map, null, splitAt, take)

#include "MapNames.inc"
#include "SetCommon.inc"

newtype Set k = Set {setToMap :: Map k ()}

instance Foldable Set where
  foldMap f = Map.foldMapWithKey (\key _ -> f key) . setToMap
  foldr = foldr
  foldl = foldl
  foldr' = foldr'
  foldl' = foldl'
  length = size
  null = null
  toList = toList
  minimum = findMin
  maximum = findMax
  sum = foldl' (+) 0
  product = foldl' (*) 1

keysSet :: Map k a -> Set k
keysSet = Set . go
  where
    go Map.Tip = Map.Tip
    go (Map.Bin count key _ left right) = Map.Bin count key () (go left) (go right)

restrictKeys, withoutKeys :: Ord k => Map k a -> Set k -> Map k a
restrictKeys tree = Map.intersection tree . setToMap
withoutKeys tree = Map.difference tree . setToMap

empty :: Set k
empty = Set Map.empty

singleton :: k -> Set k
singleton key = Set (Map.leaf key ())

fromList :: Ord k => [k] -> Set k
fromList = Set . Map.fromEntries (,())

fromAscList, fromDescList :: Eq k => [k] -> Set k
fromAscList = fromDistinctAscList . fmap head . List.group
fromDescList = fromDistinctDescList . fmap head . List.group

fromDistinctAscList, fromDistinctDescList :: [k] -> Set k
fromDistinctAscList = Set . Map.summit . Foldable.foldl' (\ascent key -> Map.ascend ascent key ()) Map.Ground
fromDistinctDescList = fromDistinctAscList . reverse

insert, delete :: Ord k => k -> Set k -> Set k
insert key (Set tree) = Set (Map.insertEntry key () tree)
delete key (Set tree) = Set (Map.delete key tree)

member :: Ord k => k -> Set k -> Bool
member key (Set tree) = Map.member key tree

keyOf :: Maybe (k, ()) -> Maybe k
keyOf = (>>= \(key, _) -> Just key)

lookupLT, lookupGT, lookupLE, lookupGE :: Ord k => k -> Set k -> Maybe k
lookupLT key = keyOf . Map.lookupLT key . setToMap
lookupGT key = keyOf . Map.lookupGT key . setToMap
lookupLE key = keyOf . Map.lookupLE key . setToMap
lookupGE key = keyOf . Map.lookupGE key . setToMap

lookupMin, lookupMax :: Set k -> Maybe k
lookupMin = keyOf . Map.lookupMin . setToMap
lookupMax = keyOf . Map.lookupMax . setToMap

minView, maxView :: Set k -> Maybe (k, Set k)
minView (Set tree) = Map.minViewWithKey tree >>= \((key, _), rest) -> Just (key, Set rest)
maxView (Set tree) = Map.maxViewWithKey tree >>= \((key, _), rest) -> Just (key, Set rest)

null :: Set k -> Bool
null = Map.null . setToMap

size :: Set k -> Int
size = Map.size . setToMap

valid :: Ord k => Set k -> Bool
valid = Map.valid . setToMap

isSubsetOf, disjoint :: Ord k => Set k -> Set k -> Bool
isSubsetOf (Set first) (Set second) = Map.isSubmapOfBy (\_ _ -> True) first second
disjoint (Set first) (Set second) = Map.disjoint first second

union, difference, intersection, symmetricDifference :: Ord k => Set k -> Set k -> Set k
union (Set first) (Set second) = Set (Map.union first second)
difference (Set first) (Set second) = Set (Map.difference first second)
intersection (Set first) (Set second) = Set (Map.intersection first second)
symmetricDifference (Set first) (Set second) = Set (Map.symmetricDifference first second)

-- | All of the first set comes before the second.
concatenate :: Set k -> Set k -> Set k
concatenate (Set first) (Set second) = Set (Map.concatenate first second)

cartesianProduct :: Set a -> Set b -> Set (a, b)
cartesianProduct first second = fromDistinctAscList [(a, b) | a <- toList first, b <- toList second]

disjointUnion :: Set a -> Set b -> Set (Either a b)
disjointUnion first second = mapMonotonic Left first `concatenate` mapMonotonic Right second

powerSet :: Set k -> Set (Set k)
powerSet = concatenate (singleton empty) . foldr' including empty
  where including key later =
          mapMonotonic (concatenate (singleton key)) (singleton empty `concatenate` later) `concatenate` later

filter, takeWhileAntitone, dropWhileAntitone :: (k -> Bool) -> Set k -> Set k
filter keep = Set . Map.filterKeys keep . setToMap
takeWhileAntitone passes = Set . Map.takeWhileAntitone passes . setToMap
dropWhileAntitone passes = Set . Map.dropWhileAntitone passes . setToMap

partition :: (k -> Bool) -> Set k -> (Set k, Set k)
partition keep (Set tree) =
  case Map.partitionWithKey (\key _ -> keep key) tree of (kept, others) -> (Set kept, Set others)

splitMember :: Ord k => k -> Set k -> (Set k, Bool, Set k)
splitMember pivot (Set tree) =
  case Map.splitLookup pivot tree of (below, found, above) -> (Set below, isJust found, Set above)

splitRoot :: Set k -> [Set k]
splitRoot = fmap Set . Map.splitRoot . setToMap

lookupIndex :: Ord k => k -> Set k -> Maybe Int
lookupIndex key = Map.lookupIndex key . setToMap

findIndex :: Ord k => k -> Set k -> Int
findIndex key = fromMaybe (errorWithoutStackTrace "Set.findIndex: element is not in the set") . lookupIndex key

elemAt :: Int -> Set k -> k
elemAt place = fst . Map.entryAt "Set.elemAt" place . setToMap

deleteAt, take, drop :: Int -> Set k -> Set k
deleteAt place = Set . Map.alterAt "Set.deleteAt" (\_ _ -> Nothing) place . setToMap
take count = Set . Map.take count . setToMap
drop count = Set . Map.drop count . setToMap

splitAt :: Int -> Set k -> (Set k, Set k)
splitAt place (Set tree) = case Map.splitAt place tree of (before, after) -> (Set before, Set after)

map :: Ord j => (k -> j) -> Set k -> Set j
map f = Set . Map.fromEntries (\key -> (f key, ())) . toList

mapMonotonic :: (k -> j) -> Set k -> Set j
mapMonotonic f = Set . Map.mapKeysMonotonic f . setToMap

foldr, foldr' :: (k -> r -> r) -> r -> Set k -> r
foldr f end = Map.foldrWithKey (\key _ rest -> f key rest) end . setToMap
foldr' f end = Map.foldrWithKey' (\key _ rest -> f key rest) end . setToMap

foldl, foldl' :: (r -> k -> r) -> r -> Set k -> r
foldl f start = Map.foldlWithKey (\before key _ -> f before key) start . setToMap
foldl' f start = Map.foldlWithKey' (\before key _ -> f before key) start . setToMap

instance Eq1 Set where liftEq equal first second = liftEq equal (toList first) (toList second)
instance Ord1 Set where liftCompare order first second = liftCompare order (toList first) (toList second)
instance Show1 Set where liftShowsPrec _ many precedence = showsUnaryWith (const many) "fromList" precedence . toList

argSet :: Map k a -> Set (Arg k a)
argSet = fromDistinctAscList . fmap (uncurry Arg) . Map.toList

showTreeWith :: Show k => Bool -> Bool -> Set k -> String
showTreeWith hangs isWide = Debug.showTreeWith (\key _ -> show key) hangs isWide . setToMap
