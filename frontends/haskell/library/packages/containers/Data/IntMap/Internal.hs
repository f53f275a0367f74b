{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}

-- | Big-endian Patricia trees (Okasaki and Gill, 1998), with the operations that are the same for the
-- lazy and the strict interface.
--
-- A branch is described by one number, its pivot: the least key that could lie on its right. The pivot's
-- lowest set bit is the one that tells the sides apart, and the bits above are common to all its keys. The branch
-- between negative keys and the others has the pivot 0, so signed comparison always picks the side.
module Data.IntMap.Internal where

import Control.Applicative (liftA2)
import Data.Bits
import Data.Containers.Internal.Listed
import Data.Data (Data (..))
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import Data.Maybe (fromMaybe)
import Data.Semigroup (Semigroup (stimes), stimesIdempotentMonoid)
import qualified GHC.IsList as Literal
import Prelude hiding (filter, foldl, foldl', foldr, lookup, null)

#include "IntMapNames.inc"
#include "MapCommon.inc"

type Key = Int

-- | Neither side of a branch is 'Nil'.
data IntMap a = Bin !Key !(IntMap a) !(IntMap a) | Tip !Key a | Nil
  deriving (Functor)

-- | Whether a key belongs beneath the branch with this pivot.
covers :: Key -> Key -> Bool
covers pivot key = (key `xor` pivot) .&. (pivot `xor` negate pivot) == 0

-- | Whether the second tree, which is not empty, belongs on one side of the branch with this pivot.
encloses :: Key -> IntMap a -> Bool
encloses pivot (Bin inner _ _) = pivot `covers` inner && reach inner < reach pivot
  where reach key = fromIntegral (key `xor` (key - 1)) :: Word
encloses pivot tree = pivot `covers` anyKey tree

-- | A key within the tree's range.
anyKey :: IntMap a -> Key
anyKey (Bin pivot _ _) = pivot
anyKey (Tip key _) = key
anyKey Nil = 0

-- | Joins two trees that are not empty and whose ranges are apart, given a key in each range.
branch :: Key -> IntMap a -> Key -> IntMap a -> IntMap a
branch one first other second = if one < other then Bin pivot first second else Bin pivot second first
  where pivot = pivotBetween one other

-- | The pivot of the branch that separates two keys.
pivotBetween :: Key -> Key -> Key
pivotBetween one other = max one other .&. unsafeShiftL (-1) (63 - countLeadingZeros (one `xor` other))

-- | A branch whose sides may be empty.
bin :: Key -> IntMap a -> IntMap a -> IntMap a
bin !_ Nil right = right
bin _ left Nil = left
bin pivot left right = Bin pivot left right

empty :: IntMap a
empty = Nil

leaf :: Key -> a -> IntMap a
leaf = Tip

leafMaybe :: Key -> Maybe a -> IntMap a
leafMaybe key = maybe Nil (Tip key)

null :: IntMap a -> Bool
null Nil = True
null _ = False

size :: IntMap a -> Int
size = foldl' (\count _ -> count + 1) 0

search :: Key -> r -> (a -> r) -> IntMap a -> r
search !wanted absent present = go
  where
    go (Bin pivot left right) = if wanted < pivot then go left else go right
    go (Tip key x) | key == wanted = present x
    go _ = absent
{-# INLINE search #-}

missingKey :: Key -> a
missingKey !key = errorWithoutStackTrace ("IntMap.!: key " ++ shows key " is not an element of the map")
{-# NOINLINE missingKey #-}

lookupMin, lookupMax :: IntMap a -> Maybe (Key, a)
lookupMin (Bin _ left _) = lookupMin left
lookupMin (Tip key x) = Just (key, x)
lookupMin Nil = Nothing
lookupMax (Bin _ _ right) = lookupMax right
lookupMax tree = lookupMin tree

lookupLT, lookupLE, lookupGT, lookupGE :: Key -> IntMap a -> Maybe (Key, a)
lookupLT key tree = if key == minBound then Nothing else lookupLE (key - 1) tree
lookupGT key tree = if key == maxBound then Nothing else lookupGE (key + 1) tree
lookupLE !limit = go Nil
  where
    go !below (Bin pivot left right) = if limit < pivot then go below left else go left right
    go _ (Tip key x) | key <= limit = Just (key, x)
    go below _ = lookupMax below
lookupGE !limit = go Nil
  where
    go !above (Bin pivot left right) = if limit < pivot then go right left else go above right
    go _ (Tip key x) | key >= limit = Just (key, x)
    go above _ = lookupMin above

insertEntry :: Key -> a -> IntMap a -> IntMap a
insertEntry !new y tree = case tree of
  Bin pivot left right
    | not (pivot `covers` new) -> branch new (Tip new y) pivot tree
    | new < pivot -> Bin pivot (insertEntry new y left) right
    | otherwise -> Bin pivot left (insertEntry new y right)
  Tip key _ | key /= new -> branch new (Tip new y) key tree
  _ -> Tip new y

-- | Adds an entry by the first action, or changes one by the second.
alterEntry :: Maybe a -> (Key -> a -> Maybe a) -> Key -> IntMap a -> IntMap a
alterEntry absent present !wanted tree = case tree of
  Bin pivot left right
    | pivot `covers` wanted -> if wanted < pivot
        then bin pivot (alterEntry absent present wanted left) right
        else bin pivot left (alterEntry absent present wanted right)
  Tip key x | key == wanted -> leafMaybe key (present key x)
  Nil -> leafMaybe wanted absent
  _ -> maybe tree (\y -> branch wanted (Tip wanted y) (anyKey tree) tree) absent

alterLeast, alterGreatest :: (Key -> a -> Maybe a) -> IntMap a -> IntMap a
alterLeast f tree = maybe Nil (\(key, _) -> alterEntry Nothing f key tree) (lookupMin tree)
alterGreatest f tree = maybe Nil (\(key, _) -> alterEntry Nothing f key tree) (lookupMax tree)

minViewWithKey, maxViewWithKey :: IntMap a -> Maybe ((Key, a), IntMap a)
minViewWithKey tree = lookupMin tree >>= \entry -> Just . (entry,) $! withoutFirst tree
  where
    withoutFirst (Bin pivot left@Bin {} right) = Bin pivot (withoutFirst left) right
    withoutFirst (Bin _ _ right) = right
    withoutFirst _ = Nil
maxViewWithKey tree = lookupMax tree >>= \entry -> Just . (entry,) $! withoutLast tree
  where
    withoutLast (Bin pivot left right@Bin {}) = Bin pivot left (withoutLast right)
    withoutLast (Bin _ left _) = left
    withoutLast _ = Nil

foldrWithKey, foldrWithKey' :: (Key -> a -> r -> r) -> r -> IntMap a -> r
foldrWithKey f end (Bin _ left right) = foldrWithKey f (foldrWithKey f end right) left
foldrWithKey f end (Tip key x) = f key x end
foldrWithKey _ end Nil = end
foldrWithKey' f !end (Bin _ left right) = foldrWithKey' f (foldrWithKey' f end right) left
foldrWithKey' f end (Tip key x) = f key x end
foldrWithKey' _ end Nil = end

foldlWithKey, foldlWithKey' :: (r -> Key -> a -> r) -> r -> IntMap a -> r
foldlWithKey f start (Bin _ left right) = foldlWithKey f (foldlWithKey f start left) right
foldlWithKey f start (Tip key x) = f start key x
foldlWithKey _ start Nil = start
foldlWithKey' f !start (Bin _ left right) = foldlWithKey' f (foldlWithKey' f start left) right
foldlWithKey' f start (Tip key x) = f start key x
foldlWithKey' _ start Nil = start

foldMapWithKey :: Monoid m => (Key -> a -> m) -> IntMap a -> m
foldMapWithKey f (Bin _ left right) = foldMapWithKey f left <> foldMapWithKey f right
foldMapWithKey f (Tip key x) = f key x
foldMapWithKey _ Nil = mempty

traverseEntries :: Applicative f => (Key -> a -> f b) -> IntMap a -> f (IntMap b)
traverseEntries f (Bin pivot left right) = liftA2 (Bin pivot) (traverseEntries f left) (traverseEntries f right)
traverseEntries f (Tip key x) = Tip key <$> f key x
traverseEntries _ Nil = pure Nil

selectEntries :: (Key -> a -> Maybe b) -> IntMap a -> IntMap b
selectEntries f (Bin pivot left right) = bin pivot (selectEntries f left) (selectEntries f right)
selectEntries f (Tip key x) = leafMaybe key (f key x)
selectEntries _ Nil = Nil

-- | Walks two trees together, given how to make results of two sides, of a common key, and of parts of one tree alone.
zipTrees
  :: (Key -> r -> r -> r) -> (Key -> a -> b -> r) -> (IntMap a -> r) -> (IntMap b -> r) -> IntMap a -> IntMap b -> r
zipTrees sides both onlyFirst onlySecond = go
  where
    go Nil second = onlySecond second
    go first Nil = onlyFirst first
    go (Tip key x) (Tip other y) | key == other = both key x y
    go (Bin pivot a b) (Bin other c d) | pivot == other = sides pivot (go a c) (go b d)
    go (Bin pivot left right) second | pivot `encloses` second =
      if anyKey second < pivot then sides pivot (go left second) (onlyFirst right)
        else sides pivot (onlyFirst left) (go right second)
    go first (Bin pivot left right) | pivot `encloses` first =
      if anyKey first < pivot then sides pivot (go first left) (onlySecond right)
        else sides pivot (onlySecond left) (go first right)
    go first second
      | anyKey first < anyKey second = sides between (onlyFirst first) (onlySecond second)
      | otherwise = sides between (onlySecond second) (onlyFirst first)
      where between = pivotBetween (anyKey first) (anyKey second)
{-# INLINE zipTrees #-}

mergeEntries
  :: (Key -> a -> b -> Maybe c) -> (IntMap a -> IntMap c) -> (IntMap b -> IntMap c) -> IntMap a -> IntMap b -> IntMap c
mergeEntries both = zipTrees bin (\key x y -> leafMaybe key (both key x y))

isSubmapOfBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
isSubmapOfBy related = zipTrees (const (&&)) (const related) null (const True)

-- | Whether the values at each common key are related.
agreeBy :: (a -> b -> Bool) -> IntMap a -> IntMap b -> Bool
agreeBy related = zipTrees (const (&&)) (const related) (const True) (const True)

disjoint :: IntMap a -> IntMap b -> Bool
disjoint = agreeBy (\_ _ -> False)

takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntMap a -> IntMap a
takeWhileAntitone passes (Bin pivot left right)
  | all (passes . fst) (lookupMin right) = bin pivot left (takeWhileAntitone passes right)
  | otherwise = takeWhileAntitone passes left
takeWhileAntitone passes tree = filterKeys passes tree
dropWhileAntitone passes (Bin pivot left right)
  | all (passes . fst) (lookupMin right) = dropWhileAntitone passes right
  | otherwise = bin pivot (dropWhileAntitone passes left) right
dropWhileAntitone passes tree = filterKeys (not . passes) tree

splitLookup :: Key -> IntMap a -> (IntMap a, Maybe a, IntMap a)
splitLookup !wanted tree = case tree of
  Bin pivot left right
    | wanted < pivot -> case splitLookup wanted left of (below, found, above) -> (below,found,) $! bin pivot above right
    | otherwise -> case splitLookup wanted right of (below, found, above) -> (,found,above) $! bin pivot left below
  Tip key x
    | key == wanted -> (Nil, Just x, Nil)
    | key < wanted -> (tree, Nothing, Nil)
  _ -> (Nil, Nothing, tree)

splitRoot :: IntMap a -> [IntMap a]
splitRoot (Bin _ left right) = [left, right]
splitRoot Nil = []
splitRoot tree = [tree]

mapKeysMonotonic :: (Key -> Key) -> IntMap a -> IntMap a
mapKeysMonotonic f tree = fromAscendingEntries [(f key, x) | (key, x) <- toList tree]

-- | The left sides of the branches on the way to the greatest key so far, the lowest first.
data Spine a = Root | Beneath !Key !(IntMap a) !(Spine a)

fromAscendingEntries :: [(Key, a)] -> IntMap a
fromAscendingEntries [] = Nil
fromAscendingEntries ((least, y) : entries) = go Root (Tip least y) entries
  where
    go (Beneath pivot left above) !tree rest | not (any (covers pivot . fst) (take 1 rest)) =
      go above (Bin pivot left tree) rest
    go _ tree [] = tree
    go spine tree ((key, x) : rest) = go (Beneath (pivotBetween (anyKey tree) key) tree spine) (Tip key x) rest

fromEntries :: (e -> (Key, a)) -> [e] -> IntMap a
fromEntries entry = Foldable.foldl' (\tree e -> case entry e of (key, x) -> insertEntry key x tree) Nil
