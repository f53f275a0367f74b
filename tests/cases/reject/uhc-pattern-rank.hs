{-# LANGUAGE UHC #-}
module Rejected where

both (f :: forall a . a -> a) = (f 1, f True)
wrong = both not -- error: Bool
