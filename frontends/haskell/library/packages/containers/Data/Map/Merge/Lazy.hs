{-# LANGUAGE CPP #-}

-- | General merges of two maps, which store their values unevaluated.
module Data.Map.Merge.Lazy (module Data.Map.Merge.Lazy, module Shared) where

import Data.Map.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing))
import Data.Map.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing )
import qualified Data.Map.Lazy as Map

#include "MapNames.inc"
#include "MapMerge.inc"
