{-# LANGUAGE UHC #-}
module Rejected where

foreign import prim primAddInt :: Double -> Int -> Int -- error: Double
