-- | Lists with at least one element.
module Data.List.NonEmpty
  ( NonEmpty (..), map, intersperse, scanl, scanr, scanl1, scanr1, transpose, sortBy, sortWith, sortOn
  , length, head, tail, last, init, singleton, (<|), cons, uncons, unfoldr, sort, reverse
  , inits, inits1, tails, tails1, append, appendList, prependList
  , iterate, repeat, cycle, unfold, insert, some1
  , take, drop, splitAt, takeWhile, dropWhile, span, break, filter, partition
  , group, groupBy, groupWith, groupAllWith, group1, groupBy1, groupWith1, groupAllWith1
  , permutations, permutations1, isPrefixOf, nub, nubBy, (!!), zip, zipWith, unzip
  , fromList, toList, nonEmpty, xor
  ) where

import qualified Data.Foldable as Foldable
import Data.Function (on)
import Data.Functor (unzip)
import qualified Data.List as List
import Hsc.Base (NonEmpty (..))
import Hsc.Monad (Alternative (..), nonEmptyToList)
import Prelude hiding
  ( break, cycle, drop, dropWhile, filter, head, init, iterate, last, length, map, repeat, reverse, scanl, scanl1
  , scanr, scanr1, span, splitAt, tail, take, takeWhile, unzip, zip, zipWith, (!!)
  )

infixr 5 <|
infixl 9 !!

toList :: NonEmpty a -> [a]
toList = nonEmptyToList

nonEmpty :: [a] -> Maybe (NonEmpty a)
nonEmpty [] = Nothing
nonEmpty (x : xs) = Just (x :| xs)

fromList :: [a] -> NonEmpty a
fromList [] = errorWithoutStackTrace "NonEmpty.fromList: empty list"
fromList (x : xs) = x :| xs

asList :: ([a] -> [b]) -> NonEmpty a -> NonEmpty b
asList f = fromList . f . toList

length :: NonEmpty a -> Int
length = List.length . toList

head, last :: NonEmpty a -> a
head (x :| _) = x
last = List.last . toList

tail, init :: NonEmpty a -> [a]
tail (_ :| xs) = xs
init = List.init . toList

(!!) :: NonEmpty a -> Int -> a
xs !! position
  | position < 0 = errorWithoutStackTrace "NonEmpty.!! negative index"
  | otherwise = toList xs List.!! position

singleton :: a -> NonEmpty a
singleton = pure

(<|), cons :: a -> NonEmpty a -> NonEmpty a
x <| xs = x :| toList xs
cons = (<|)

uncons :: NonEmpty a -> (a, Maybe (NonEmpty a))
uncons ~(x :| xs) = (x, nonEmpty xs)

append :: NonEmpty a -> NonEmpty a -> NonEmpty a
append = (<>)

appendList :: NonEmpty a -> [a] -> NonEmpty a
appendList (x :| xs) ys = x :| xs ++ ys

prependList :: [a] -> NonEmpty a -> NonEmpty a
prependList xs ys = foldr cons ys xs

unfoldr, unfold :: (a -> (b, Maybe a)) -> a -> NonEmpty b
unfoldr f seed = case f seed of (x, next) -> x :| List.unfoldr (fmap f) next
unfold f seed = case f seed of
  (x, Nothing) -> x :| []
  (x, Just next) -> x <| unfold f next

map :: (a -> b) -> NonEmpty a -> NonEmpty b
map = fmap

intersperse :: a -> NonEmpty a -> NonEmpty a
intersperse = asList . List.intersperse

scanl :: Foldable f => (b -> a -> b) -> b -> f a -> NonEmpty b
scanl f start = fromList . List.scanl f start . Foldable.toList

scanr :: Foldable f => (a -> b -> b) -> b -> f a -> NonEmpty b
scanr f end = fromList . List.scanr f end . Foldable.toList

scanl1, scanr1 :: (a -> a -> a) -> NonEmpty a -> NonEmpty a
scanl1 = asList . List.scanl1
scanr1 = asList . List.scanr1

transpose :: NonEmpty (NonEmpty a) -> NonEmpty (NonEmpty a)
transpose = fmap fromList . asList List.transpose . fmap toList

sort :: Ord a => NonEmpty a -> NonEmpty a
sort = asList List.sort

sortBy :: (a -> a -> Ordering) -> NonEmpty a -> NonEmpty a
sortBy = asList . List.sortBy

sortWith, sortOn :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty a
sortWith key = sortBy (compare `on` key)
sortOn = asList . List.sortOn

reverse, cycle :: NonEmpty a -> NonEmpty a
reverse = asList List.reverse
cycle = asList List.cycle

inits, tails :: Foldable f => f a -> NonEmpty [a]
inits = fromList . List.inits . Foldable.toList
tails = fromList . List.tails . Foldable.toList

inits1, tails1, permutations1 :: NonEmpty a -> NonEmpty (NonEmpty a)
inits1 = fmap fromList . asList (List.tail . List.inits)
tails1 = fmap fromList . asList (List.init . List.tails)
permutations1 = fmap fromList . asList List.permutations

permutations :: [a] -> NonEmpty [a]
permutations = fromList . List.permutations

iterate :: (a -> a) -> a -> NonEmpty a
iterate f = fromList . List.iterate f

repeat :: a -> NonEmpty a
repeat = fromList . List.repeat

insert :: (Foldable f, Ord a) => a -> f a -> NonEmpty a
insert x = fromList . List.insert x . Foldable.toList

some1 :: Alternative f => f a -> f (NonEmpty a)
some1 item = liftA2 (:|) item (many item)

take, drop :: Int -> NonEmpty a -> [a]
take count = List.take count . toList
drop count = List.drop count . toList

splitAt :: Int -> NonEmpty a -> ([a], [a])
splitAt count = List.splitAt count . toList

takeWhile, dropWhile, filter :: (a -> Bool) -> NonEmpty a -> [a]
takeWhile p = List.takeWhile p . toList
dropWhile p = List.dropWhile p . toList
filter p = List.filter p . toList

span, break, partition :: (a -> Bool) -> NonEmpty a -> ([a], [a])
span p = List.span p . toList
break p = List.break p . toList
partition p = List.partition p . toList

group :: (Foldable f, Eq a) => f a -> [NonEmpty a]
group = groupBy (==)

groupBy :: Foldable f => (a -> a -> Bool) -> f a -> [NonEmpty a]
groupBy same = List.map fromList . List.groupBy same . Foldable.toList

groupWith :: (Foldable f, Eq b) => (a -> b) -> f a -> [NonEmpty a]
groupWith key = groupBy ((==) `on` key)

groupAllWith :: Ord b => (a -> b) -> [a] -> [NonEmpty a]
groupAllWith key = groupWith key . List.sortBy (compare `on` key)

group1 :: Eq a => NonEmpty a -> NonEmpty (NonEmpty a)
group1 = asList group

groupBy1 :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupBy1 = asList . groupBy

groupWith1 :: Eq b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupWith1 = asList . groupWith

groupAllWith1 :: Ord b => (a -> b) -> NonEmpty a -> NonEmpty (NonEmpty a)
groupAllWith1 = asList . groupAllWith

isPrefixOf :: Eq a => [a] -> NonEmpty a -> Bool
isPrefixOf prefix = List.isPrefixOf prefix . toList

nub :: Eq a => NonEmpty a -> NonEmpty a
nub = asList List.nub

nubBy :: (a -> a -> Bool) -> NonEmpty a -> NonEmpty a
nubBy same (x :| xs) = x :| List.nubBy same (List.filter (not . same x) xs)

zip :: NonEmpty a -> NonEmpty b -> NonEmpty (a, b)
zip = zipWith (,)

zipWith :: (a -> b -> c) -> NonEmpty a -> NonEmpty b -> NonEmpty c
zipWith f ~(x :| xs) ~(y :| ys) = f x y :| List.zipWith f xs ys

xor :: NonEmpty Bool -> Bool
xor = foldr1 (/=)
