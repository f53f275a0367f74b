{-# LANGUAGE CPP #-}

-- | General merges of two maps, which store their values unevaluated.
module Data.IntMap.Merge.Lazy (module Data.IntMap.Merge.Lazy, module Shared) where

import Data.IntMap.Internal (Key)
import Data.IntMap.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing))
import Data.IntMap.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing )
import qualified Data.IntMap.Lazy as Map

#include "IntMapNames.inc"
#include "MapMerge.inc"
