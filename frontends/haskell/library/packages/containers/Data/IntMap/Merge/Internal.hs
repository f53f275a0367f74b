{-# LANGUAGE CPP #-}

-- | Merging two maps by a tactic for each of the three ways in which a key can occur.
module Data.IntMap.Merge.Internal where

import Control.Applicative (liftA2)
import qualified Control.Category as Category
import Control.Monad (ap)
import Data.Functor.Identity
import Data.IntMap.Internal

#include "IntMapNames.inc"
#include "MapTactics.inc"

mergeA :: Applicative f
  => WhenMissing f a c -> WhenMissing f b c -> WhenMatched f a b c -> IntMap a -> IntMap b -> f (IntMap c)
mergeA (WhenMissing onlyFirst _) (WhenMissing onlySecond _) (WhenMatched both) =
  zipTrees (liftA2 . bin) (\key x y -> leafMaybe key <$> both key x y) onlyFirst onlySecond
