{-# LANGUAGE UHC #-}
module Rejected where

data Card = Card

wrong = let instance Ord Card where compare _ _ = EQ in Card < Card -- error: Eq Card
