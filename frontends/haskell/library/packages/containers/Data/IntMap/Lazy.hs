{-# LANGUAGE CPP #-}

-- | Finite maps from 'Int', which store their values unevaluated.
module Data.IntMap.Lazy
#include "IntMapInterface.inc"

stored :: a -> r -> r
stored _ rest = rest

allStored :: MAP a -> MAP a
allStored = id
