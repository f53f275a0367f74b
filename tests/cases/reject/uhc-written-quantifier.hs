{-# LANGUAGE UHC #-}
module Rejected where

first :: forall a b . a -> b -> a
first x _ = x

wrong = case first 'k' of k -> (k True, k 'c') -- error: Char
