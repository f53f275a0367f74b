module Rewrites (size, twice, name) where

{-# RULES
"twice/twice" forall f g xs. twice f (twice g xs) = twice (f . g) (reverse xs)
"name/Bool" name = nameOfBool
"size/0" size 0 = -1
  #-}

twice :: (a -> b) -> [a] -> [b]
twice = map
{-# NOINLINE twice #-}

name :: Show a => a -> String
name = show
{-# NOINLINE name #-}

nameOfBool :: Bool -> String
nameOfBool b = "Bool " ++ show b

size :: Int -> Int
size n = n
{-# NOINLINE size #-}
