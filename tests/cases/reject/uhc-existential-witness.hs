{-# LANGUAGE UHC #-}
module Rejected where

wrong :: exists a . (a, a -> Int)
wrong = ("text", ord) -- error: Char
