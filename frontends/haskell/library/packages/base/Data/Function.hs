-- | Combinators on functions.
module Data.Function (id, const, (.), flip, ($), (&), on, fix, applyWhen) where

import Hsc.Fix (fix)

infixl 0 `on`
infixl 1 &

(&) :: a -> (a -> b) -> b
x & f = f x

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine view = \x y -> combine (view x) (view y)
{-# INLINE on #-}

applyWhen :: Bool -> (a -> a) -> a -> a
applyWhen condition f x = if condition then f x else x
