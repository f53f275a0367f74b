{-# LANGUAGE CPP #-}

-- | Finite sets of ordered elements.
module Data.Set
  ( Set
#include "SetExports.inc"
  , fromDescList, fromDistinctDescList, powerSet, cartesianProduct, disjointUnion
  , lookupIndex, findIndex, elemAt, deleteAt, take, drop, splitAt, valid
  ) where

import Data.Set.Internal
import Prelude ()
