{-# LANGUAGE UHC #-}
module Rejected where

swap :: (forall x . exists y . (x -> y, y -> x)) -> exists y . forall x . (x -> y, y -> x)
swap p = p -- error: escape
