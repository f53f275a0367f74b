{-# OPTIONS_GHC -Werror #-}
module FailingBinding where

-- It fails when it is used, which is not a default warning.
absent :: Int
absent = let Just n = Nothing in n
