{-# LANGUAGE UHC #-}
module Rejected where

box :: forall x . exists y . (x -> y, y -> x)
box = (id, id)

opened = box

wrong :: Bool
wrong = snd opened (fst opened 'a') -- error: Char
