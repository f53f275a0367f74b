{-# LANGUAGE UHC #-}
module Rejected where

wrong = show True
  where
    instance Show Bool where show _ = "one"
    instance Show Bool where show _ = "other" -- error: twice
