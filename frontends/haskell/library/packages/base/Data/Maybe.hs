-- | Optional values.
module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList, catMaybes, mapMaybe
  ) where

import Hsc.Pure

isJust, isNothing :: Maybe a -> Bool
isJust = maybe False (const True)
isNothing = not . isJust

fromJust :: Maybe a -> a
fromJust (Just x) = x
fromJust Nothing = errorWithoutStackTrace "Maybe.fromJust: Nothing"

listToMaybe :: [a] -> Maybe a
listToMaybe xs = foldrList (\x _ -> Just x) Nothing xs
{-# INLINE listToMaybe #-}

maybeToList :: Maybe a -> [a]
maybeToList = toList

catMaybes :: [Maybe a] -> [a]
catMaybes xs = mapMaybe id xs
{-# INLINE catMaybes #-}

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe f xs = build (\c n -> foldrList (\x rest -> maybe rest (`c` rest) (f x)) n xs)
{-# INLINE mapMaybe #-}
