{-# LANGUAGE CPP #-}

-- | General merges of two maps, which store their values unevaluated.
module Data.IntMap.Merge.Lazy
  ( mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, zipWithMatched
  , zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, module Shared
  ) where

import Data.IntMap.Internal (Key)
import Data.IntMap.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing), wholeMissing)
import Data.IntMap.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing
  , contramapFirstWhenMatched, contramapSecondWhenMatched, lmapWhenMissing )
import qualified Data.IntMap.Lazy as Map

#include "IntMapNames.inc"
#include "MapMerge.inc"

zipWithMaybeAMatched :: (KEY -> a -> b -> f (Maybe c)) -> WhenMatched f KEYED a b c
zipWithMaybeAMatched = WhenMatched
