-- | Structures that can be rebuilt while running an action for each element.
module Data.Traversable
  ( Traversable (..), for, forM, forAccumM, mapAccumL, mapAccumR, mapAccumM, fmapDefault, foldMapDefault
  ) where

import Data.Functor.Const
import Data.Functor.Identity
import Hsc.Accumulate
import Hsc.Pure

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for xs f = traverse f xs
{-# INLINE for #-}

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f = runIdentity . traverse (Identity . f)

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f = getConst . traverse (Const . f)

forAccumM :: (Monad m, Traversable t) => s -> t a -> (s -> a -> m (s, b)) -> m (s, t b)
forAccumM start xs f = mapAccumM f start xs
