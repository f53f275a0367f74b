{-# LANGUAGE UHC #-}
module Rejected where

(one, _) = (1, ())

wrong :: (Int, Double)
wrong = (one, one) -- error: Double
