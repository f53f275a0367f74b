{-# LANGUAGE CPP #-}

-- | General merges of two maps, which store their values unevaluated.
module Data.Map.Merge.Lazy
  ( mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, zipWithMatched
  , zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, module Shared
  ) where

import Data.Map.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing), wholeMissing)
import Data.Map.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing
  , contramapFirstWhenMatched, contramapSecondWhenMatched, lmapWhenMissing )
import qualified Data.Map.Lazy as Map

#include "MapNames.inc"
#include "MapMerge.inc"

zipWithMaybeAMatched :: (KEY -> a -> b -> f (Maybe c)) -> WhenMatched f KEYED a b c
zipWithMaybeAMatched = WhenMatched
