{-# LANGUAGE UHC #-}
module Rejected where

useAll :: [forall a . a -> a] -> Int
useAll = length

wrong = useAll (replicate 2 ~not) -- error: Bool
