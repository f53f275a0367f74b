{-# LANGUAGE CPP #-}

-- | Finite maps from ordered keys, which evaluate the values that they store.
module Data.Map.Strict
#include "MapInterface.inc"

stored :: a -> r -> r
stored = seq

allStored :: MAP a -> MAP a
allStored tree = foldr' seq tree tree
