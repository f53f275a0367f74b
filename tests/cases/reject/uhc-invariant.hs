{-# LANGUAGE UHC #-}
module Rejected where

import Data.IORef

narrow :: IORef (forall a . a -> a) -> IORef (Int -> Int)
narrow cell = cell -- error: forall
