{-# LANGUAGE PatternSynonyms, TypeFamilies, ViewPatterns #-}

-- | Finite sequences, with both ends in amortised constant time and any position in logarithmic time.
module Data.Sequence
  ( Seq (Empty, (:<|), (:|>)), empty, singleton, (<|), (|>), (><), fromList, fromFunction, fromArray
  , replicate, replicateA, replicateM, cycleTaking, iterateN, unfoldr, unfoldl, null, length, ViewL (..), viewl
  , ViewR (..), viewr, scanl, scanl1, scanr, scanr1, tails, inits, chunksOf
  , takeWhileL, takeWhileR, dropWhileL, dropWhileR, spanl, spanr, breakl, breakr, partition, filter
  , sort, sortBy, sortOn, unstableSort, unstableSortBy, unstableSortOn
  , lookup, (!?), index, adjust, adjust', update, take, drop, insertAt, deleteAt, splitAt
  , elemIndexL, elemIndicesL, elemIndexR, elemIndicesR, findIndexL, findIndicesL, findIndexR, findIndicesR
  , foldMapWithIndex, foldlWithIndex, foldrWithIndex, mapWithIndex, traverseWithIndex, reverse, intersperse
  , zip, zipWith, zip3, zipWith3, zip4, zipWith4, unzip, unzipWith
  ) where

import qualified Control.Applicative as Applicative
import Control.Monad (MonadPlus, ap)
import Control.Monad.Fix (MonadFix (..), fix)
import Control.Monad.Zip (MonadZip (..))
import Data.Array (Array, Ix)
import Data.Containers.Internal.Listed
import Data.Data (Data (..))
import Data.Foldable (foldl', toList)
import qualified Data.Foldable as Foldable
import Data.Functor.Classes
import qualified Data.List as List
import Data.Maybe (fromMaybe, listToMaybe)
import Data.Semigroup (stimes)
import Data.Sequence.Internal.Editing
import Data.Sequence.Internal.Tree
import Data.String (IsString (..))
import GHC.Generics (Generic, Generic1)
import qualified GHC.IsList as Literal
import Prelude hiding
  ( drop, filter, length, lookup, null, replicate, reverse, scanl, scanl1, scanr, scanr1, splitAt, take
  , unzip, zip, zip3, zipWith, zipWith3 )

infixr 5 <|, ><, :<, :<|
infixl 5 |>, :>, :|>
infixl 9 !?

newtype Seq a = Seq (Tree a)
  deriving (Traversable)

data ViewL a = EmptyL | a :< Seq a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

data ViewR a = EmptyR | Seq a :> a
  deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable, Data, Generic, Generic1)

pattern Empty :: Seq a
pattern Empty = Seq Nil

pattern (:<|) :: a -> Seq a -> Seq a
pattern x :<| rest <- (viewl -> x :< rest) where x :<| rest = x <| rest

pattern (:|>) :: Seq a -> a -> Seq a
pattern rest :|> x <- (viewr -> rest :> x) where rest :|> x = rest |> x

{-# COMPLETE Empty, (:<|) #-}
{-# COMPLETE Empty, (:|>) #-}

instance Foldable Seq where
  foldMap f (Seq tree) = foldMap f tree
  foldr f end (Seq tree) = foldr f end tree
  foldl f start (Seq tree) = foldTreeBy id f start tree
  foldl' f start (Seq tree) = foldTreeBy (\step !before -> step before) f start tree
  length = length
  null = null
  sum = foldl' (+) 0
  product = foldl' (*) 1

instance Functor Seq where
  fmap f (Seq tree) = Seq (fmap f tree)
  x <$ xs = replicate (length xs) x

instance Applicative Seq where
  pure = singleton
  (<*>) = ap
  xs *> ys = cycleTaking (length xs * length ys) ys

instance MonadFix Seq where
  mfix f = fromFunction (length (fix (f . (`index` 0)))) (\place -> fix ((`index` place) . f))

instance MonadZip Seq where
  mzipWith = zipWith
  munzip = unzip

instance Monad Seq where
  xs >>= f = foldl' (\done x -> done >< f x) empty xs
  (>>) = (*>)

instance MonadFail Seq where
  fail _ = empty

instance Applicative.Alternative Seq where
  empty = empty
  (<|>) = (><)

instance MonadPlus Seq

instance Data a => Data (Seq a) where
  gfoldl apply start container = start fromList `apply` toList container
  gunfold apply start _ = apply (start fromList)
  toConstr = listedConstructor
  dataTypeOf _ = listedType "Seq"

instance Literal.IsList (Seq a) where
  type Item (Seq a) = a
  fromList = fromList
  toList = toList

instance Semigroup (Seq a) where
  (<>) = (><)
  stimes times xs = cycleTaking (fromIntegral times * length xs) xs

instance Eq1 Seq where liftEq equal xs ys = length xs == length ys && liftEq equal (toList xs) (toList ys)
instance Ord1 Seq where liftCompare order xs ys = liftCompare order (toList xs) (toList ys)
instance Show1 Seq where liftShowsPrec _ many precedence = showsUnaryWith (const many) "fromList" precedence . toList
instance Read1 Seq where liftReadsPrec _ many = readsData (readsUnaryWith (const many) "fromList" fromList)
instance Monoid (Seq a) where mempty = empty
instance Eq a => Eq (Seq a) where xs == ys = length xs == length ys && toList xs == toList ys
instance Ord a => Ord (Seq a) where compare xs ys = compare (toList xs) (toList ys)
instance Show a => Show (Seq a) where showsPrec precedence = showsAsList precedence . toList
instance Read a => Read (Seq a) where readsPrec = readsAsList fromList
instance a ~ Char => IsString (Seq a) where fromString = fromList

-- | The elements from the last to the first, produced as they are needed.
descending :: Seq a -> [a]
descending = foldl (flip (:)) []

empty :: Seq a
empty = Seq Nil

singleton :: a -> Seq a
singleton = Seq . Single . Leaf

(<|) :: a -> Seq a -> Seq a
x <| Seq tree = Seq (pushFront (Leaf x) tree)

(|>) :: Seq a -> a -> Seq a
Seq tree |> x = Seq (pushBack tree (Leaf x))

(><) :: Seq a -> Seq a -> Seq a
Seq left >< Seq right = Seq (joinTrees left End right)

fromList :: [a] -> Seq a
fromList = Seq . listTree

null :: Seq a -> Bool
null (Seq Nil) = True
null _ = False

length :: Seq a -> Int
length (Seq tree) = treeSize tree

withElement :: Node a -> (a -> r) -> r
withElement (Leaf x) use = use x
withElement _ _ = errorWithoutStackTrace "Data.Sequence: a branch at the top level"

viewl :: Seq a -> ViewL a
viewl (Seq tree) = popFront EmptyL (\leaf rest -> withElement leaf (:< Seq rest)) tree

viewr :: Seq a -> ViewR a
viewr (Seq tree) = popBack EmptyR (\leaf rest -> withElement leaf (Seq rest :>)) tree

counted :: String -> Int -> r -> r
counted complaint count result = if count < 0 then errorWithoutStackTrace complaint else result

replicate :: Int -> a -> Seq a
replicate count x = counted "replicate takes a nonnegative integer argument" count (Seq (replicateNode count (Leaf x)))

replicateA, replicateM :: Applicative f => Int -> f a -> f (Seq a)
replicateA count = counted "replicateA takes a nonnegative integer argument" count . sequenceA . replicate count
replicateM = replicateA

fromFunction :: Int -> (Int -> a) -> Seq a
fromFunction count f =
  counted "Data.Sequence.fromFunction called with negative len" count (fromList (map f [0 .. count - 1]))

fromArray :: Ix i => Array i a -> Seq a
fromArray = foldl' (|>) empty

cycleTaking :: Int -> Seq a -> Seq a
cycleTaking count xs
  | count <= length xs = take count xs
  | null xs = errorWithoutStackTrace "cycleTaking cannot take a positive number of elements from an empty cycle."
  | otherwise = cycleTaking count (xs >< xs)

iterateN :: Int -> (a -> a) -> a -> Seq a
iterateN count f =
  counted "iterateN takes a nonnegative integer argument" count . fromList . List.take count . iterate f

unfoldr :: (s -> Maybe (a, s)) -> s -> Seq a
unfoldr step = fromList . List.unfoldr step

unfoldl :: (s -> Maybe (s, a)) -> s -> Seq a
unfoldl step = go empty
  where go !later seed = maybe later (\(next, x) -> go (x <| later) next) (step seed)

viaList :: ([a] -> [b]) -> Seq a -> Seq b
viaList f = fromList . f . toList

nonEmpty :: String -> Seq a -> Seq a
nonEmpty caller xs =
  if null xs then errorWithoutStackTrace (caller ++ " takes a nonempty sequence as an argument") else xs

scanl :: (b -> a -> b) -> b -> Seq a -> Seq b
scanl f = viaList . List.scanl f

scanr :: (a -> b -> b) -> b -> Seq a -> Seq b
scanr f = viaList . List.scanr f

scanl1, scanr1 :: (a -> a -> a) -> Seq a -> Seq a
scanl1 f = viaList (List.scanl1 f) . nonEmpty "scanl1"
scanr1 f = viaList (List.scanr1 f) . nonEmpty "scanr1"

tails, inits :: Seq a -> Seq (Seq a)
tails xs = fromFunction (length xs + 1) (`drop` xs)
inits xs = fromFunction (length xs + 1) (`take` xs)

chunksOf :: Int -> Seq a -> Seq (Seq a)
chunksOf size xs
  | size <= 0 && not (null xs) =
      errorWithoutStackTrace "chunksOf: A non-empty sequence can only be broken up into positively-sized chunks."
  | otherwise = unfoldr (\rest -> if null rest then Nothing else Just (splitAt size rest)) xs

takeWhileL, takeWhileR, dropWhileL, dropWhileR, filter :: (a -> Bool) -> Seq a -> Seq a
takeWhileL passes = fst . spanl passes
takeWhileR passes = fst . spanr passes
dropWhileL passes = snd . spanl passes
dropWhileR passes = snd . spanr passes
filter keep = foldl' (\kept x -> if keep x then kept |> x else kept) empty

spanl, spanr, breakl, breakr, partition :: (a -> Bool) -> Seq a -> (Seq a, Seq a)
spanl passes = breakl (not . passes)
spanr passes = breakr (not . passes)
breakl stops xs = splitAt (fromMaybe (length xs) (findIndexL stops xs)) xs
breakr stops xs = case splitAt (maybe 0 succ (findIndexR stops xs)) xs of (before, after) -> (after, before)
partition keep =
  foldl' (\(!kept, !others) x -> if keep x then (kept |> x, others) else (kept, others |> x)) (empty, empty)

sort, unstableSort :: Ord a => Seq a -> Seq a
sort = viaList List.sort
unstableSort = sort

sortBy, unstableSortBy :: (a -> a -> Ordering) -> Seq a -> Seq a
sortBy = viaList . List.sortBy
unstableSortBy = sortBy

sortOn, unstableSortOn :: Ord key => (a -> key) -> Seq a -> Seq a
sortOn = viaList . List.sortOn
unstableSortOn = sortOn

holds :: Seq a -> Int -> Bool
holds xs place = place >= 0 && place < length xs

lookup :: Int -> Seq a -> Maybe a
lookup place xs@(Seq tree) = if xs `holds` place then withElement (leafAt place tree) Just else Nothing

(!?) :: Seq a -> Int -> Maybe a
(!?) = flip lookup

index :: Seq a -> Int -> a
index xs place =
  fromMaybe (errorWithoutStackTrace ("index out of bounds in call to: Data.Sequence.index " ++ show place))
    (lookup place xs)

changeAt :: (a -> Node a) -> Int -> Seq a -> Seq a
changeAt change place xs@(Seq tree) = if xs `holds` place then Seq (changeLeaf change place tree) else xs

adjust, adjust' :: (a -> a) -> Int -> Seq a -> Seq a
adjust f = changeAt (Leaf . f)
adjust' f = changeAt (\x -> Leaf $! f x)

update, insertAt :: Int -> a -> Seq a -> Seq a
update place x = changeAt (\_ -> Leaf x) place
insertAt place x xs@(Seq tree)
  | place <= 0 = x <| xs
  | place >= length xs = xs |> x
  | otherwise = Seq (insertLeaf place (Leaf x) tree)

take, drop, deleteAt :: Int -> Seq a -> Seq a
take count = fst . splitBy splitKeepingFront count
drop count = snd . splitBy splitKeepingBack count
deleteAt place xs@(Seq tree) = if xs `holds` place then Seq (deleteLeaf place tree) else xs

splitAt :: Int -> Seq a -> (Seq a, Seq a)
splitAt = splitBy splitTree

splitBy :: (Int -> Tree a -> Split (Tree a) a) -> Int -> Seq a -> (Seq a, Seq a)
splitBy cut place xs@(Seq tree)
  | place <= 0 = (empty, xs)
  | place >= length xs = (xs, empty)
  | otherwise = case cut place tree of Split before _ leaf after -> (Seq before,) $! Seq (pushFront leaf after)

elemIndexL, elemIndexR :: Eq a => a -> Seq a -> Maybe Int
elemIndexL x = findIndexL (x ==)
elemIndexR x = findIndexR (x ==)

elemIndicesL, elemIndicesR :: Eq a => a -> Seq a -> [Int]
elemIndicesL x = findIndicesL (x ==)
elemIndicesR x = findIndicesR (x ==)

findIndexL, findIndexR :: (a -> Bool) -> Seq a -> Maybe Int
findIndexL wanted (Seq tree) = findInTree wanted tree
findIndexR wanted = listToMaybe . findIndicesR wanted

findIndicesL, findIndicesR :: (a -> Bool) -> Seq a -> [Int]
findIndicesL wanted = List.findIndices wanted . toList
findIndicesR wanted xs = map (length xs - 1 -) (List.findIndices wanted (descending xs))

mapWithIndex :: (Int -> a -> b) -> Seq a -> Seq b
mapWithIndex f (Seq tree) = Seq (numberTree f tree)

foldMapWithIndex :: Monoid m => (Int -> a -> m) -> Seq a -> m
foldMapWithIndex f = foldrWithIndex (\place x rest -> f place x <> rest) mempty

foldlWithIndex :: (r -> Int -> a -> r) -> r -> Seq a -> r
foldlWithIndex f start xs =
  foldr (\(place, x) before -> f before place x) start (List.zip [length xs - 1, length xs - 2 ..] (descending xs))

foldrWithIndex :: (Int -> a -> r -> r) -> r -> Seq a -> r
foldrWithIndex f end = foldr (uncurry f) end . List.zip [0 ..] . toList

traverseWithIndex :: Applicative f => (Int -> a -> f b) -> Seq a -> f (Seq b)
traverseWithIndex f = sequenceA . mapWithIndex f

reverse :: Seq a -> Seq a
reverse (Seq tree) = Seq (mirrorTree tree)

intersperse :: a -> Seq a -> Seq a
intersperse = viaList . List.intersperse

zip :: Seq a -> Seq b -> Seq (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> Seq a -> Seq b -> Seq c
zipWith f = viaList . List.zipWith f . toList

zip3 :: Seq a -> Seq b -> Seq c -> Seq (a, b, c)
zip3 = zipWith3 (,,)

zipWith3 :: (a -> b -> c -> d) -> Seq a -> Seq b -> Seq c -> Seq d
zipWith3 f as = zipWith id . zipWith f as

zip4 :: Seq a -> Seq b -> Seq c -> Seq d -> Seq (a, b, c, d)
zip4 = zipWith4 (,,,)

zipWith4 :: (a -> b -> c -> d -> e) -> Seq a -> Seq b -> Seq c -> Seq d -> Seq e
zipWith4 f as bs = zipWith id . zipWith3 f as bs

unzip :: Seq (a, b) -> (Seq a, Seq b)
unzip pairs = (fmap fst pairs, fmap snd pairs)

unzipWith :: (a -> (b, c)) -> Seq a -> (Seq b, Seq c)
unzipWith f = unzip . fmap f
