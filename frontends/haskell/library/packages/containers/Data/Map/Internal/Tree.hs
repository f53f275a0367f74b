{-# LANGUAGE RoleAnnotations #-}

-- | Weight-balanced search trees (Adams, 1993), with the parameters that Hirai and Yamamoto proved sound:
-- no subtree is more than three times the size of its sibling, unless the two hold one entry between them.
module Data.Map.Internal.Tree where

data Map k a = Bin !Int !k a !(Map k a) !(Map k a) | Tip
  deriving (Functor)
type role Map nominal representational

size :: Map k a -> Int
size Tip = 0
size (Bin count _ _ _ _) = count

leaf :: k -> a -> Map k a
leaf key x = Bin 1 key x Tip Tip

bin :: k -> a -> Map k a -> Map k a -> Map k a
bin key x left right = Bin (size left + size right + 1) key x left right

outweighs :: Int -> Int -> Bool
outweighs heavy light = heavy > 3 * light && heavy > 1

-- | A node over subtrees of the given sizes, which were in balance before one gained or lost an entry.
balanced :: Int -> Int -> k -> a -> Map k a -> Map k a -> Map k a
balanced leftSize rightSize key x left right
  | leftSize `outweighs` rightSize || rightSize `outweighs` leftSize = rotate key x left right
  | otherwise = Bin (leftSize + rightSize + 1) key x left right

balance :: k -> a -> Map k a -> Map k a -> Map k a
balance key x left right = balanced (size left) (size right) key x left right

-- | Rebuilds a node of a given size around a changed subtree, without loading the other subtree.
changeLeft, changeRight :: Int -> k -> a -> Map k a -> Map k a -> (Map k a -> Map k a) -> Map k a
changeLeft count key x left right change =
  let !others = count - 1 - size left; !changed = change left in balanced (size changed) others key x changed right
changeRight count key x left right change =
  let !others = count - 1 - size right; !changed = change right in balanced others (size changed) key x left changed
{-# INLINE changeLeft #-}
{-# INLINE changeRight #-}

rotate :: k -> a -> Map k a -> Map k a -> Map k a
rotate !key x !left !right = case (left, right) of
  (Bin count top y outer inner, _) | count > size right -> case inner of
    Bin weight middle z a b | weight >= 2 * size outer -> bin middle z (bin top y outer a) (bin key x b right)
    _ -> bin top y outer (bin key x inner right)
  (_, Bin _ top y inner outer) -> case inner of
    Bin weight middle z a b | weight >= 2 * size outer -> bin middle z (bin key x left a) (bin top y b outer)
    _ -> bin top y (bin key x left inner) outer
  _ -> bin key x left right
{-# NOINLINE rotate #-}

-- | Joins two trees of any sizes around an entry that lies between them.
link :: k -> a -> Map k a -> Map k a -> Map k a
link !key x !left !right = case (left, right) of
  (_, Bin count top y inner outer) | count `outweighs` size left -> balance top y (link key x left inner) outer
  (Bin count top y outer inner, _) | count `outweighs` size right -> balance top y outer (link key x inner right)
  _ -> bin key x left right

-- | Joins two trees of any sizes, all of the first before the second.
concatenate :: Map k a -> Map k a -> Map k a
concatenate Tip right = right
concatenate left Tip = left
concatenate left (Bin _ key x a b) = case takeLeast key x a b of View least y rest -> link least y left rest

linkMaybe :: k -> Maybe a -> Map k a -> Map k a -> Map k a
linkMaybe key = maybe concatenate (link key)

-- | An entry and the tree without it.
data View k a = View !k a !(Map k a)

takeLeast, takeGreatest :: k -> a -> Map k a -> Map k a -> View k a
takeLeast key x Tip right = View key x right
takeLeast key x (Bin _ next y a b) right =
  case takeLeast next y a b of View least z left -> View least z (balance key x left right)
takeGreatest key x left Tip = View key x left
takeGreatest key x left (Bin _ next y a b) =
  case takeGreatest next y a b of View most z right -> View most z (balance key x left right)

-- | A tree being built from ascending entries: perfect trees of growing sizes, each before an entry.
data Ascent k a = Ground | Step !(Map k a) !k a !(Ascent k a)

ascend :: Ascent k a -> k -> a -> Ascent k a
ascend ascent key x = carry Tip ascent
  where
    carry !right (Step left middle y below) | size left == size right = carry (bin middle y left right) below
    carry right below = Step right key x below

summit :: Ascent k a -> Map k a
summit = go Tip
  where
    go !right Ground = right
    go right (Step left key x below) = go (link key x left right) below

valid :: Ord k => Map k a -> Bool
valid = go (const True) (const True)
  where
    go _ _ Tip = True
    go above below (Bin count key _ left right) = and
      [ above key, below key, count == size left + size right + 1
      , not (size left `outweighs` size right), not (size right `outweighs` size left)
      , go above (< key) left, go (> key) below right ]
