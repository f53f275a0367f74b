{-# LANGUAGE CPP #-}

-- | Finite maps from 'Int', which evaluate the values that they store.
module Data.IntMap.Strict
#include "IntMapInterface.inc"

stored :: a -> r -> r
stored = seq

allStored :: MAP a -> MAP a
allStored tree = foldr' seq tree tree
