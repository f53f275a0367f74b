-- | Operations on lists.
module Data.List
  ( -- * Basics
    (++), head, last, tail, init, uncons, unsnoc, singleton, null, length
  , map, reverse, intersperse, intercalate, transpose, subsequences, permutations
    -- * Folds and unfolds
  , foldl, foldl', foldl1, foldl1', foldr, foldr1, concat, concatMap, and, or, any, all
  , sum, product, maximum, minimum, maximumBy, minimumBy
  , scanl, scanl', scanl1, scanr, scanr1, mapAccumL, mapAccumR
  , iterate, iterate', repeat, replicate, cycle, unfoldr
    -- * Sublists
  , take, drop, splitAt, takeWhile, dropWhile, dropWhileEnd, span, break, stripPrefix, group, groupBy, inits, tails
  , isPrefixOf, isSuffixOf, isInfixOf, isSubsequenceOf
    -- * Searching
  , elem, notElem, lookup, find, filter, partition, (!?), (!!), elemIndex, elemIndices, findIndex, findIndices
    -- * Zips
  , zip, zip3, zip4, zip5, zip6, zip7, zipWith, zipWith3, zipWith4, zipWith5, zipWith6, zipWith7
  , unzip, unzip3, unzip4, unzip5, unzip6, unzip7
    -- * Strings
  , lines, words, unlines, unwords
    -- * Sets and order
  , nub, nubBy, delete, deleteBy, (\\), deleteFirstsBy, union, unionBy, intersect, intersectBy
  , sort, sortBy, sortOn, insert, insertBy
    -- * Any type of index
  , genericLength, genericTake, genericDrop, genericSplitAt, genericIndex, genericReplicate
  ) where

import Data.Foldable
import Data.Maybe (listToMaybe)
import Hsc.Accumulate (mapAccumL, mapAccumR)
import Hsc.List.Sort
import Hsc.List.Zips
import Hsc.Pure

infix 5 \\
infixl 9 !?

uncons :: [a] -> Maybe (a, [a])
uncons [] = Nothing
uncons (x : xs) = Just (x, xs)

unsnoc :: [a] -> Maybe ([a], a)
unsnoc [] = Nothing
unsnoc (first : others) = Just (go first others)
  where
    go x [] = ([], x)
    go x (y : ys) = let (front, end) = go y ys in (x : front, end)

singleton :: a -> [a]
singleton x = [x]

transpose :: [[a]] -> [[a]]
transpose [] = []
transpose ([] : rows) = transpose rows
transpose rows = column : transpose rest
  where
    (column, rest) = unzip [(x, xs) | x : xs <- rows]

subsequences :: [a] -> [[a]]
subsequences list = [] : nonEmpty list
  where
    nonEmpty [] = []
    nonEmpty (x : xs) = [x] : concatMap (\later -> [later, x : later]) (nonEmpty xs)

-- | Gives all rearrangements of a prefix before it looks at the next element, so the list may be infinite.
permutations :: [a] -> [[a]]
permutations list = list : extend [] list
  where
    extend _ [] = []
    extend seen (new : unseen) = foldr (\prefix -> slide [] prefix (prefix ++ unseen)) later (permutations seen)
      where
        later = extend (new : seen) unseen
        slide passed (x : xs) suffix rest = reverseOnto passed (new : suffix) : slide (x : passed) xs (tail suffix) rest
        slide _ [] _ rest = rest

foldl1' :: (a -> a -> a) -> [a] -> a
foldl1' = strictFoldl1List (emptyListError "foldl1'")

scanl' :: (b -> a -> b) -> b -> [a] -> [b]
scanl' f = go
  where
    go !acc list = acc : case list of
      [] -> []
      x : xs -> go (f acc x) xs

iterate' :: (a -> a) -> a -> [a]
iterate' f start = build (\c _ -> let go x = let !next = f x in c x (go next) in go start)
{-# INLINE iterate' #-}

unfoldr :: (b -> Maybe (a, b)) -> b -> [a]
unfoldr f seed = build (\c n ->
  let go state = case f state of
        Nothing -> n
        Just (x, next) -> c x (go next)
   in go seed)
{-# INLINE unfoldr #-}

dropWhileEnd :: (a -> Bool) -> [a] -> [a]
dropWhileEnd skip = foldr (\x rest -> if skip x && null rest then [] else x : rest) []

stripPrefix :: Eq a => [a] -> [a] -> Maybe [a]
stripPrefix [] rest = Just rest
stripPrefix (x : xs) (y : ys) | x == y = stripPrefix xs ys
stripPrefix _ _ = Nothing

group :: Eq a => [a] -> [[a]]
group = groupBy (==)

groupBy :: (a -> a -> Bool) -> [a] -> [[a]]
groupBy same = go
  where
    go [] = []
    go (x : xs) = let (alike, rest) = span (same x) xs in (x : alike) : go rest

inits, tails :: [a] -> [[a]]
inits list = [] : zipWith (\count _ -> take count list) [1 ..] list
tails list = build (\c n ->
  let go suffix = c suffix (case suffix of { [] -> n; _ : rest -> go rest })
   in go list)
{-# INLINE tails #-}

isSuffixOf, isInfixOf, isSubsequenceOf :: Eq a => [a] -> [a] -> Bool
isSuffixOf suffix list = lead suffix list
  where
    -- One cursor runs ahead by the length of the suffix; when it ends, the other is at the candidate.
    lead (_ : xs) (_ : ahead) = lead xs ahead
    lead (_ : _) [] = False
    lead [] ahead = suffix == foldl' (\behind _ -> tail behind) list ahead
isInfixOf part list = any (isPrefixOf part) (tails list)
isSubsequenceOf [] _ = True
isSubsequenceOf _ [] = False
isSubsequenceOf wanted@(x : xs) (y : ys) = isSubsequenceOf (if x == y then xs else wanted) ys

partition :: (a -> Bool) -> [a] -> ([a], [a])
partition keep = go
  where
    go [] = ([], [])
    go (x : xs) = let (yes, no) = go xs in if keep x then (x : yes, no) else (yes, x : no)

(!?) :: [a] -> Int -> Maybe a
list !? position = if position < 0 then Nothing else listToMaybe (drop position list)

elemIndex :: Eq a => a -> [a] -> Maybe Int
elemIndex x = findIndex (x ==)

elemIndices :: Eq a => a -> [a] -> [Int]
elemIndices x = findIndices (x ==)

findIndex :: (a -> Bool) -> [a] -> Maybe Int
findIndex wanted xs = listToMaybe (findIndices wanted xs)

findIndices :: (a -> Bool) -> [a] -> [Int]
findIndices wanted xs = build (\c n ->
  let visit x continue !position = if wanted x then c position (continue (position + 1)) else continue (position + 1)
   in foldrList visit (\ !_ -> n) xs 0)
{-# INLINE findIndices #-}

nub :: Eq a => [a] -> [a]
nub = nubBy (==)

nubBy :: (a -> a -> Bool) -> [a] -> [a]
nubBy same = go []
  where
    go _ [] = []
    go seen (x : xs) = if any (`same` x) seen then go seen xs else x : go (x : seen) xs

delete :: Eq a => a -> [a] -> [a]
delete = deleteBy (==)

deleteBy :: (a -> a -> Bool) -> a -> [a] -> [a]
deleteBy same unwanted = go
  where
    go [] = []
    go (x : xs) = if same unwanted x then xs else x : go xs

(\\), union, intersect :: Eq a => [a] -> [a] -> [a]
(\\) = deleteFirstsBy (==)
union = unionBy (==)
intersect = intersectBy (==)

deleteFirstsBy, unionBy, intersectBy :: (a -> a -> Bool) -> [a] -> [a] -> [a]
deleteFirstsBy same xs unwanted = foldl (flip (deleteBy same)) xs unwanted
unionBy same xs ys = xs ++ deleteFirstsBy same (nubBy same ys) xs
intersectBy same xs ys = if null xs || null ys then [] else filter (\x -> any (same x) ys) xs

insert :: Ord a => a -> [a] -> [a]
insert = insertBy compare

insertBy :: (a -> a -> Ordering) -> a -> [a] -> [a]
insertBy order new = go
  where
    go (x : xs) | order new x == GT = x : go xs
    go rest = new : rest

genericLength :: Num i => [a] -> i
genericLength = foldr (\_ rest -> 1 + rest) 0

genericTake, genericDrop :: Integral i => i -> [a] -> [a]
genericTake count list
  | count > 0, x : xs <- list = x : genericTake (count - 1) xs
  | otherwise = []
genericDrop count list
  | count > 0, _ : xs <- list = genericDrop (count - 1) xs
  | otherwise = list

genericSplitAt :: Integral i => i -> [a] -> ([a], [a])
genericSplitAt count list
  | count > 0, x : xs <- list = let (front, back) = genericSplitAt (count - 1) xs in (x : front, back)
  | otherwise = ([], list)

genericIndex :: Integral i => [a] -> i -> a
genericIndex list position
  | position < 0 = errorWithoutStackTrace "List.genericIndex: negative argument."
  | x : _ <- genericDrop position list = x
  | otherwise = errorWithoutStackTrace "List.genericIndex: index too large."

genericReplicate :: Integral i => i -> a -> [a]
genericReplicate count = genericTake count . repeat
