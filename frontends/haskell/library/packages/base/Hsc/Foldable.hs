{-# LANGUAGE NoImplicitPrelude #-}

-- | Structures that can be summarised, element by element.
module Hsc.Foldable where

import Hsc.Base
import Hsc.Classes
import Hsc.Error
import Hsc.List
import Hsc.Monad
import Hsc.Monoid
import Hsc.Num
import Hsc.Prim

infix 4 `elem`, `notElem`

-- | Functions under composition: the right one is applied first, or the left one.
newtype FromRight a = FromRight (a -> a)
newtype FromLeft a = FromLeft (a -> a)

instance Semigroup (FromRight a) where
  FromRight f <> FromRight g = FromRight (f . g)

instance Monoid (FromRight a) where
  mempty = FromRight id

instance Semigroup (FromLeft a) where
  FromLeft f <> FromLeft g = FromLeft (g . f)

instance Monoid (FromLeft a) where
  mempty = FromLeft id

class Foldable t where
  fold :: Monoid m => t m -> m
  foldMap, foldMap' :: Monoid m => (a -> m) -> t a -> m
  foldr, foldr' :: (a -> b -> b) -> b -> t a -> b
  foldl, foldl' :: (b -> a -> b) -> b -> t a -> b
  foldr1, foldl1 :: (a -> a -> a) -> t a -> a
  toList :: t a -> [a]
  null :: t a -> Bool
  length :: t a -> Int
  elem :: Eq a => a -> t a -> Bool
  maximum, minimum :: Ord a => t a -> a
  sum, product :: Num a => t a -> a
  fold xs = foldMap id xs
  foldMap f xs = foldr (\x rest -> mappend (f x) rest) mempty xs
  foldMap' f xs = foldl' (\acc x -> acc <> f x) mempty xs
  foldr f end xs = case foldMap (\x -> FromRight (f x)) xs of FromRight run -> run end
  foldr' f end xs = foldl (\continue x acc -> continue $! f x acc) id xs end
  foldl f start xs = case foldMap (\x -> FromLeft (\acc -> f acc x)) xs of FromLeft run -> run start
  foldl' f start xs = foldr (\x continue acc -> acc `seq` continue (f acc x)) id xs start
  foldr1 f xs = nonEmptyResult "foldr1" (foldr (\x acc -> Just (maybe x (f x) acc)) Nothing xs)
  foldl1 f xs = nonEmptyResult "foldl1" (foldl (\acc x -> Just (maybe x (`f` x) acc)) Nothing xs)
  toList xs = build (\c n -> foldr c n xs)
  null xs = foldr (\_ _ -> False) True xs
  length xs = foldl' (\n _ -> n + 1) 0 xs
  elem x xs = any (x ==) xs
  maximum xs = strictFoldl1 "maximum" max xs
  minimum xs = strictFoldl1 "minimum" min xs
  sum xs = foldl' (+) 0 xs
  product xs = foldl' (*) 1 xs
  {-# MINIMAL foldMap | foldr #-}

nonEmptyResult :: String -> Maybe a -> a
nonEmptyResult function = fromMaybe (errorWithoutStackTrace (function ++ ": empty structure"))

strictFoldl1 :: Foldable t => String -> (a -> a -> a) -> t a -> a
strictFoldl1 function f xs = nonEmptyResult function (foldl' (\acc x -> Just $! maybe x (`f` x) acc) Nothing xs)

instance Foldable [] where
  foldr = foldrList
  foldr' f end xs = strictFoldlList (flip f) end (reverse xs)
  foldl = foldlList
  foldl' = strictFoldlList
  foldr1 = foldr1List
  foldl1 = foldl1List
  toList xs = xs
  null = nullList
  length = lengthList
  elem = elemList
  maximum = strictFoldl1List (emptyListError "maximum") max
  minimum = strictFoldl1List (emptyListError "minimum") min

instance Foldable NonEmpty where
  foldMap f ~(x :| xs) = f x <> foldMap f xs
  foldr f end ~(x :| xs) = f x (foldr f end xs)
  foldl f start (x :| xs) = foldl f (f start x) xs
  foldr1 f xs = foldr1 f (toList xs)
  foldl1 f (x :| xs) = foldl f x xs
  toList = nonEmptyToList

instance Foldable Maybe where
  foldMap = maybe mempty
  foldr f end = maybe end (`f` end)

instance Foldable (Either e) where
  foldMap = either (const mempty)
  foldr f end = either (const end) (`f` end)

instance Foldable ((,) a) where
  foldMap f (_, x) = f x
  foldr f end (_, x) = f x end
  null _ = False
  length _ = 1

concat :: Foldable t => t [a] -> [a]
concat xss = concatMap id xss
{-# INLINE concat #-}

concatMap :: Foldable t => (a -> [b]) -> t a -> [b]
concatMap f xs = build (\c n -> foldr (\x rest -> foldrList c rest (f x)) n xs)
{-# INLINE concatMap #-}

and, or :: Foldable t => t Bool -> Bool
and xs = all id xs
or xs = any id xs
{-# INLINE and #-}
{-# INLINE or #-}

any, all :: Foldable t => (a -> Bool) -> t a -> Bool
any p xs = foldr (\x rest -> p x || rest) False xs
all p xs = foldr (\x rest -> p x && rest) True xs
{-# INLINE any #-}
{-# INLINE all #-}

notElem :: (Foldable t, Eq a) => a -> t a -> Bool
notElem x xs = not (elem x xs)

mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
mapM_ f xs = foldr (\x rest -> f x >> rest) (return ()) xs
{-# INLINE mapM_ #-}

forM_ :: (Foldable t, Monad m) => t a -> (a -> m b) -> m ()
forM_ xs f = mapM_ f xs
{-# INLINE forM_ #-}

sequence_ :: (Foldable t, Monad m) => t (m a) -> m ()
sequence_ actions = mapM_ id actions
{-# INLINE sequence_ #-}
