{-# LANGUAGE UHC #-}
module Rejected where

showers :: [forall a . Show a => a -> String]
showers = [show]

forInt :: [Int -> String]
forInt = showers -- error: only functions and tuples
