{-# LANGUAGE UHC #-}
module Rejected where

double (n :: Int) :: Bool = n + n -- error: Bool
