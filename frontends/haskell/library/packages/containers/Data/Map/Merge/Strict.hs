{-# LANGUAGE CPP #-}

-- | General merges of two maps, which evaluate the values that they store.
module Data.Map.Merge.Strict
  ( mapMissing, mapMaybeMissing, traverseMissing, traverseMaybeMissing, mapWhenMissing, zipWithMatched
  , zipWithMaybeMatched, zipWithAMatched, zipWithMaybeAMatched, mapWhenMatched, module Shared
  ) where

import Data.Map.Merge.Internal (WhenMatched (WhenMatched), WhenMissing (WhenMissing), wholeMissing)
import Data.Map.Merge.Internal as Shared
  ( SimpleWhenMatched, SimpleWhenMissing, WhenMatched, WhenMissing, dropMissing, filterAMissing, filterMissing
  , merge, mergeA, preserveMissing, preserveMissing', runWhenMatched, runWhenMissing )
import qualified Data.Map.Strict as Map

#include "MapNames.inc"
#include "MapMerge.inc"

zipWithMaybeAMatched :: Functor f => (KEY -> a -> b -> f (Maybe c)) -> WhenMatched f KEYED a b c
zipWithMaybeAMatched f = WhenMatched (\key x y -> storedMaybe <$> f key x y)
