{-# LANGUAGE CPP #-}

-- | Finite sets of 'Int'.
module Data.IntSet
  ( IntSet, Key
#include "SetExports.inc"
  , fromRange
  ) where

import Data.IntMap.Internal (Key)
import Data.IntSet.Internal
import Prelude ()
