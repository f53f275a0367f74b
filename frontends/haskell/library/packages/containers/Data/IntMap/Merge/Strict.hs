{-# LANGUAGE CPP #-}

-- | General merges of two maps, which evaluate the values that they store.
module Data.IntMap.Merge.Strict (module Data.IntMap.Merge.Strict, module Shared) where

import Data.IntMap.Internal (Key)
import Data.IntMap.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing))
import Data.IntMap.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing )
import qualified Data.IntMap.Strict as Map

#include "IntMapNames.inc"
#include "MapMerge.inc"
