{-# LANGUAGE UHC #-}
module Rejected where

make :: Bool -> exists a . (a, a -> Int)
make b = if b then ('a', ord) else ("", length)

leak b = case make b of (v, _) -> v -- error: escape
