{-# LANGUAGE UHC #-}
module Rejected where

single :: a -> [a]
single x = [x]

wrong = case single id of [f] -> (f 'a', f True) -- error: Bool
