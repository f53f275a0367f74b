-- | Operations on lists, at the type of lists.
module GHC.List
  ( map, (++), filter, head, last, tail, init, uncons, unsnoc, (!?), (!!), lookup, reverse
  , foldr, foldr', foldr1, foldl, foldl', foldl1, foldl1', null, length, elem, notElem
  , maximum, minimum, sum, product, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanl', scanr, scanr1, iterate, iterate', repeat, replicate, cycle
  , take, drop, splitAt, takeWhile, dropWhile, span, break, zip, zip3, zipWith, zipWith3, unzip, unzip3
  , errorEmptyList, build, augment
  ) where

import qualified Data.Foldable as Any
import Data.List hiding
  ( all, and, any, concat, concatMap, elem, foldl, foldl', foldl1, foldr, foldr1, length, maximum, minimum, notElem
  , null, or, product, sum )
import GHC.Exts (augment, build)
import Hsc.List (emptyListError)
import Prelude (Bool, Eq, Int, Num, Ord, String)

foldr, foldr' :: (a -> b -> b) -> b -> [a] -> b
foldr = Any.foldr
foldr' = Any.foldr'

foldl, foldl' :: (b -> a -> b) -> b -> [a] -> b
foldl = Any.foldl
foldl' = Any.foldl'

foldr1, foldl1 :: (a -> a -> a) -> [a] -> a
foldr1 = Any.foldr1
foldl1 = Any.foldl1

null :: [a] -> Bool
null = Any.null

length :: [a] -> Int
length = Any.length

elem, notElem :: Eq a => a -> [a] -> Bool
elem = Any.elem
notElem = Any.notElem

maximum, minimum :: Ord a => [a] -> a
maximum = Any.maximum
minimum = Any.minimum

sum, product :: Num a => [a] -> a
sum = Any.sum
product = Any.product

and, or :: [Bool] -> Bool
and = Any.and
or = Any.or

any, all :: (a -> Bool) -> [a] -> Bool
any = Any.any
all = Any.all

concat :: [[a]] -> [a]
concat = Any.concat

concatMap :: (a -> [b]) -> [a] -> [b]
concatMap = Any.concatMap

errorEmptyList :: String -> a
errorEmptyList = emptyListError
