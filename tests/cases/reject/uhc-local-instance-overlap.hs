{-# LANGUAGE UHC #-}
module Rejected where

wrong = show [True] -- error: overlap
  where
    instance Show [Bool] where show _ = "bools"
    instance Show [a] where show _ = "list"
