{-# LANGUAGE CPP #-}

-- | Merging two maps by a tactic for each of the three ways in which a key can occur.
module Data.Map.Merge.Internal where

import Control.Applicative (liftA3)
import qualified Control.Category as Category
import Control.Monad (ap)
import Data.Functor.Identity
import Data.Map.Internal

#include "MapNames.inc"
#include "MapTactics.inc"

mergeA :: (Applicative f, Ord k)
  => WhenMissing f k a c -> WhenMissing f k b c -> WhenMatched f k a b c -> Map k a -> Map k b -> f (Map k c)
mergeA tactic@(WhenMissing onlyFirst _) (WhenMissing onlySecond _) (WhenMatched both) = go
  where
    go Tip second = onlySecond second
    go first Tip = onlyFirst first
    go (Bin _ key x left right) second = case splitTree key second of
      Split below found above -> liftA3 (flip (linkMaybe key)) (go left below)
        (maybe (runWhenMissing tactic key x) (both key x) found) (go right above)
