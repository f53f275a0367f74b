{-# LANGUAGE CPP #-}

-- | Finite maps from ordered keys, which store their values unevaluated.
module Data.Map.Lazy
#include "MapInterface.inc"

stored :: a -> r -> r
stored _ rest = rest

allStored :: MAP a -> MAP a
allStored = id
