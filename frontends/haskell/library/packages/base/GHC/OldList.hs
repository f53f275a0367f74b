-- | "Data.List" with its folds at the type of lists.
module GHC.OldList (module Exports) where

import Data.List as Exports hiding
  ( all, and, any, concat, concatMap, elem, foldl, foldl', foldl1, foldr, foldr1, length, maximum, minimum, notElem
  , null, or, product, sum )
import GHC.List as Exports hiding (augment, build, errorEmptyList, foldr')
import Prelude ()
