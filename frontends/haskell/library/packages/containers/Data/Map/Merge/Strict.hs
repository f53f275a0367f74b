{-# LANGUAGE CPP #-}

-- | General merges of two maps, which evaluate the values that they store.
module Data.Map.Merge.Strict (module Data.Map.Merge.Strict, module Shared) where

import Data.Map.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing))
import Data.Map.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing )
import qualified Data.Map.Strict as Map

#include "MapNames.inc"
#include "MapMerge.inc"
