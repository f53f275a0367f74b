{-# LANGUAGE UHC #-}
module Rejected where

shown :: a -> ...
shown x = show x -- error: Show a
