{-# LANGUAGE UHC #-}
module Rejected where

data Card = Card

wrong = (let instance Show Card where show _ = "card" in show Card) ++
  show Card -- error: Show Card
