{-# LANGUAGE UHC #-}
module Rejected where

negated :: a -> ...
negated x = not x -- error: any type
