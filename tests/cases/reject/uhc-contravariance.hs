{-# LANGUAGE UHC #-}
module Rejected where

needsAny :: (forall a . a -> a) -> Int
needsAny f = f 3

givesInt :: (Int -> Int) -> Int
givesInt = needsAny -- error: Int
