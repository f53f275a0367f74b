{-# LANGUAGE Haskell2010 #-}
module Rejected where

wrong = let instance Show Bool where show _ = "" in show True -- error: LocalInstances
