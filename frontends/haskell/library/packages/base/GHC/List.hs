-- | Operations on lists, at the type of lists.
module GHC.List
  ( map, (++), filter, head, last, tail, init, uncons, unsnoc, (!?), (!!), lookup, reverse
  , foldr, foldr', foldr1, foldl, foldl', foldl1, foldl1', null, length, elem, notElem
  , maximum, minimum, sum, product, and, or, any, all, concat, concatMap
  , scanl, scanl1, scanl', scanr, scanr1, iterate, iterate', repeat, replicate, cycle
  , take, drop, splitAt, takeWhile, dropWhile, span, break, zip, zip3, zipWith, zipWith3, unzip, unzip3
  , errorEmptyList, build, augment
  ) where

import Data.Foldable (foldr')
import Data.List
import GHC.Exts (augment, build)
import Hsc.List (emptyListError)

errorEmptyList :: String -> a
errorEmptyList = emptyListError
