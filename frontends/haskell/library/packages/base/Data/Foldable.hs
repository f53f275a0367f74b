-- | Structures that can be summarised, element by element.
module Data.Foldable
  ( Foldable (..), foldrM, foldlM, traverse_, for_, sequenceA_, asum, mapM_, forM_, sequence_, msum
  , concat, concatMap, and, or, any, all, maximumBy, minimumBy, notElem, find
  ) where

import Hsc.Pure

foldlM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldlM f start xs = foldr (\x continue acc -> f acc x >>= continue) return xs start
{-# INLINE foldlM #-}

foldrM :: (Foldable t, Monad m) => (a -> b -> m b) -> b -> t a -> m b
foldrM f end xs = foldl (\continue x acc -> f x acc >>= continue) return xs end

traverse_ :: (Foldable t, Applicative f) => (a -> f b) -> t a -> f ()
traverse_ f xs = foldr (\x rest -> f x *> rest) (pure ()) xs
{-# INLINE traverse_ #-}

for_ :: (Foldable t, Applicative f) => t a -> (a -> f b) -> f ()
for_ xs f = traverse_ f xs
{-# INLINE for_ #-}

sequenceA_ :: (Foldable t, Applicative f) => t (f a) -> f ()
sequenceA_ actions = traverse_ id actions
{-# INLINE sequenceA_ #-}

asum :: (Foldable t, Alternative f) => t (f a) -> f a
asum options = foldr (<|>) empty options
{-# INLINE asum #-}

msum :: (Foldable t, MonadPlus m) => t (m a) -> m a
msum options = asum options
{-# INLINE msum #-}

-- | Of equal elements, 'maximumBy' gives the last and 'minimumBy' the first.
maximumBy, minimumBy :: Foldable t => (a -> a -> Ordering) -> t a -> a
maximumBy order xs = pickBy "maximumBy" (\x y -> if order x y == GT then x else y) xs
minimumBy order xs = pickBy "minimumBy" (\x y -> if order x y == GT then y else x) xs

pickBy :: Foldable t => String -> (a -> a -> a) -> t a -> a
pickBy function pick xs = strictFoldl1List (nonEmptyResult function Nothing) pick (toList xs)
{-# INLINE pickBy #-}

find :: Foldable t => (a -> Bool) -> t a -> Maybe a
find wanted xs = foldr (\x rest -> if wanted x then Just x else rest) Nothing xs
{-# INLINE find #-}
