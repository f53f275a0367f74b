{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}

-- | Sets of 'Int', as maps from blocks of 32 keys to bitmaps. No bitmap is empty, and each fits an immediate word.
module Data.IntSet.Internal where

import Data.Bits
import Data.Containers.Internal.Drawing
import Data.Containers.Internal.Listed
import Data.Data (Data (..))
import qualified Data.Foldable as Foldable
import Data.IntMap.Internal (IntMap, Key)
import qualified Data.IntMap.Internal as Map
import Data.Maybe (fromMaybe)
import Data.Semigroup (Semigroup (stimes), stimesIdempotentMonoid)
import qualified GHC.IsList as Literal
import Prelude hiding (filter, foldl, foldl', foldr, map, null)

#include "IntMapNames.inc"
#include "SetCommon.inc"

newtype IntSet = IntSet {blocks :: IntMap Bitmap}

type Bitmap = Int

blockOf :: Key -> Key
blockOf key = unsafeShiftR key 5

bitOf, bitsBelow, bitsAbove :: Key -> Bitmap
bitOf key = unsafeShiftL 1 (key .&. 31)
bitsBelow key = bitOf key - 1
bitsAbove key = negate (2 * bitOf key)

leastIn, greatestIn :: Key -> Bitmap -> Key
leastIn block bits = unsafeShiftL block 5 + countTrailingZeros bits
greatestIn block bits = unsafeShiftL block 5 + 63 - countLeadingZeros bits

occupied :: Bitmap -> Maybe Bitmap
occupied bits = if bits == 0 then Nothing else Just bits

-- | The bitmap of the block that a key is in.
bitsAround :: Key -> IntSet -> Bitmap
bitsAround key = Map.findWithDefault 0 (blockOf key) . blocks

-- | Changes the bitmap of the block that a key is in.
changeBits :: (Bitmap -> Bitmap) -> Key -> IntSet -> IntSet
changeBits f key = IntSet . Map.alterEntry (occupied (f 0)) (\_ bits -> occupied (f bits)) (blockOf key) . blocks

-- | A map and the set of its keys have the same branches, except for those within a block.
keysSet :: IntMap a -> IntSet
keysSet = IntSet . go
  where
    go Map.Nil = Map.Nil
    go (Map.Bin pivot left right) | pivot .&. 31 == 0 = Map.Bin (blockOf pivot) (go left) (go right)
    go tree = Map.Tip (blockOf (Map.anyKey tree)) $! Map.foldlWithKey' (\bits key _ -> bits .|. bitOf key) 0 tree

setToMap :: IntSet -> IntMap ()
setToMap = go . blocks
  where
    go Map.Nil = Map.Nil
    go (Map.Bin pivot left right) = Map.Bin (unsafeShiftL pivot 5) (go left) (go right)
    go (Map.Tip block bits) = inBlock block bits
    inBlock !block !bits
      | least == greatest = Map.Tip least ()
      | otherwise = Map.Bin pivot (inBlock block lower) (inBlock block (bits - lower))
      where
        (least, greatest) = (leastIn block bits, greatestIn block bits)
        pivot = Map.pivotBetween least greatest
        lower = bits .&. bitsBelow pivot

restrictKeys, withoutKeys :: IntMap a -> IntSet -> IntMap a
restrictKeys tree = Map.intersection tree . setToMap
withoutKeys tree = Map.difference tree . setToMap

empty :: IntSet
empty = IntSet Map.empty

singleton :: Key -> IntSet
singleton key = IntSet (Map.leaf (blockOf key) $! bitOf key)

fromList, fromAscList, fromDistinctAscList :: [Key] -> IntSet
fromList list = Foldable.foldl' (flip insert) empty list
{-# INLINE fromList #-}
fromAscList = IntSet . Map.fromAscendingEntries . start
  where
    start [] = []
    start (key : rest) = gather (blockOf key) (bitOf key) rest
    gather !block !bits (key : rest) | blockOf key == block = gather block (bits .|. bitOf key) rest
    gather block bits rest = (block, bits) : start rest
fromDistinctAscList = fromAscList

fromRange :: (Key, Key) -> IntSet
fromRange (low, high) = fromAscList [low .. high]

insert, delete :: Key -> IntSet -> IntSet
insert !key = changeBits (.|. bitOf key) key
delete !key = changeBits (.&. complement (bitOf key)) key

member :: Key -> IntSet -> Bool
member key set = bitsAround key set .&. bitOf key /= 0

lookupLT, lookupGT, lookupLE, lookupGE :: Key -> IntSet -> Maybe Key
lookupLT key set = case bitsAround key set .&. bitsBelow key of
  0 -> Map.lookupLT (blockOf key) (blocks set) >>= pick greatestIn
  bits -> pick greatestIn (blockOf key, bits)
lookupGT key set = case bitsAround key set .&. bitsAbove key of
  0 -> Map.lookupGT (blockOf key) (blocks set) >>= pick leastIn
  bits -> pick leastIn (blockOf key, bits)
lookupLE key set = if member key set then Just key else lookupLT key set
lookupGE key set = if member key set then Just key else lookupGT key set

pick :: (Key -> Bitmap -> Key) -> (Key, Bitmap) -> Maybe Key
pick which (block, bits) = Just $! which block bits

lookupMin, lookupMax :: IntSet -> Maybe Key
lookupMin set = Map.lookupMin (blocks set) >>= pick leastIn
lookupMax set = Map.lookupMax (blocks set) >>= pick greatestIn

minView, maxView :: IntSet -> Maybe (Key, IntSet)
minView set = lookupMin set >>= \key -> Just . (key,) $! delete key set
maxView set = lookupMax set >>= \key -> Just . (key,) $! delete key set

null :: IntSet -> Bool
null = Map.null . blocks

size :: IntSet -> Int
size = Map.foldl' (\count bits -> count + popCount bits) 0 . blocks

isSubsetOf, disjoint :: IntSet -> IntSet -> Bool
isSubsetOf (IntSet first) (IntSet second) = Map.isSubmapOfBy (\a b -> a .&. b == a) first second
disjoint (IntSet first) (IntSet second) = Map.agreeBy (\a b -> a .&. b == 0) first second

-- | Applies a bitwise operation that keeps zeros.
combine :: (Bitmap -> Bitmap -> Bitmap) -> IntSet -> IntSet -> IntSet
combine op (IntSet first) (IntSet second) =
  IntSet (Map.mergeEntries (\_ a b -> occupied (op a b)) (keptIf (op 1 0)) (keptIf (op 0 1)) first second)
  where keptIf bits tree = if bits == 0 then Map.empty else tree
{-# INLINE combine #-}

union, difference, intersection, symmetricDifference :: IntSet -> IntSet -> IntSet
union = combine (.|.)
difference = combine (\a b -> a .&. complement b)
intersection = combine (.&.)
symmetricDifference = combine xor

filter, takeWhileAntitone, dropWhileAntitone :: (Key -> Bool) -> IntSet -> IntSet
filter keep = IntSet . Map.selectEntries (\block -> occupied . foldlBits' include 0 block) . blocks
  where include bits key = if keep key then bits .|. bitOf key else bits
takeWhileAntitone passes set = maybe empty (\key -> insert key (fst (split key set))) (lastPassing passes set)
dropWhileAntitone passes set = maybe set (\key -> snd (split key set)) (lastPassing passes set)

-- | The last element that passes a test which holds up to some point.
lastPassing :: (Key -> Bool) -> IntSet -> Maybe Key
lastPassing passes = go . blocks
  where
    go (Map.Bin _ left right) = if all passes (lookupMin (IntSet right)) then go right else go left
    go tree = lookupMax (filter passes (IntSet tree))

partition :: (Key -> Bool) -> IntSet -> (IntSet, IntSet)
partition keep set = let !kept = filter keep set in (kept,) $! difference set kept

splitMember :: Key -> IntSet -> (IntSet, Bool, IntSet)
splitMember pivot set = case Map.splitLookup (blockOf pivot) (blocks set) of
  (below, found, above) ->
    let bits = fromMaybe 0 found
        with part = changeBits (const (bits .&. part)) pivot . IntSet
        !before = with (bitsBelow pivot) below
        !after = with (bitsAbove pivot) above
     in (before, bits .&. bitOf pivot /= 0, after)

splitRoot :: IntSet -> [IntSet]
splitRoot = fmap IntSet . Map.splitRoot . blocks

map, mapMonotonic :: (Key -> Key) -> IntSet -> IntSet
map f = foldl' (\set key -> insert (f key) set) empty
mapMonotonic f = fromDistinctAscList . fmap f . toList

foldr, foldr' :: (Key -> r -> r) -> r -> IntSet -> r
foldr f end = Map.foldrWithKey go end . blocks
  where
    go !_ 0 rest = rest
    go block bits rest = let !key = leastIn block bits in f key (go block (bits - bitOf key) rest)
foldr' f end = Map.foldrWithKey' go end . blocks
  where
    go !_ 0 !result = result
    go block bits result = let !key = greatestIn block bits in go block (bits - bitOf key) (f key result)

foldl, foldl' :: (r -> Key -> r) -> r -> IntSet -> r
foldl f start = Map.foldlWithKey go start . blocks
  where
    go before !_ 0 = before
    go before block bits = let !key = greatestIn block bits in f (go before block (bits - bitOf key)) key
foldl' f start = Map.foldlWithKey' (foldlBits' f) start . blocks

foldlBits' :: (r -> Key -> r) -> r -> Key -> Bitmap -> r
foldlBits' _ !result !_ 0 = result
foldlBits' f result block bits = let !key = leastIn block bits in foldlBits' f (f result key) block (bits - bitOf key)

showTreeWith :: Bool -> Bool -> IntSet -> String
showTreeWith hangs isWide = drawShape hangs isWide . shape . blocks
  where
    shape (Map.Bin _ left right) = Fork "*" (shape left) (shape right)
    shape tree = Line (if Map.null tree then "|" else ' ' : show (toList (IntSet tree)))
