-- | Immutable arrays of lazy values.
module Data.Array
  ( module Data.Ix, Array, array, listArray, accumArray, (!), bounds, indices, elems, assocs, (//), accum, ixmap
  ) where

import Data.Array.Internal.Boxed (Array)
import qualified Data.Array.Internal.Boxed as Boxed
import qualified Data.Array.Internal.Immutable as Any
import Data.Ix

infixl 9 !, //

array :: Ix i => (i, i) -> [(i, e)] -> Array i e
array limits pairs = Any.array limits pairs
{-# INLINE array #-}

listArray :: Ix i => (i, i) -> [e] -> Array i e
listArray limits list = Any.listArray limits list
{-# INLINE listArray #-}

accumArray :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> Array i e
accumArray combine initial limits pairs = Any.accumArray combine initial limits pairs
{-# INLINE accumArray #-}

(!) :: Ix i => Array i e -> i -> e
a ! i = a Any.! i
{-# INLINE (!) #-}

bounds :: Array i e -> (i, i)
bounds (Boxed.Array low high _) = (low, high)

indices :: Ix i => Array i e -> [i]
indices a = Any.indices a
{-# INLINE indices #-}

elems :: Array i e -> [e]
elems a = Any.elems (Boxed.byOffset a)
{-# INLINE elems #-}

assocs :: Ix i => Array i e -> [(i, e)]
assocs a = Any.assocs a
{-# INLINE assocs #-}

(//) :: Ix i => Array i e -> [(i, e)] -> Array i e
a // pairs = a Any.// pairs
{-# INLINE (//) #-}

accum :: Ix i => (e -> x -> e) -> Array i e -> [(i, x)] -> Array i e
accum combine a pairs = Any.accum combine a pairs
{-# INLINE accum #-}

ixmap :: (Ix i, Ix j) => (i, i) -> (i -> j) -> Array j e -> Array i e
ixmap = Any.ixmap
