{-# LANGUAGE UHC #-}
module Rejected where

anything :: exists a . a
anything = 3 :: Int

wrong = show anything -- error: hides
