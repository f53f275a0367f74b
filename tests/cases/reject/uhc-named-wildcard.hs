{-# LANGUAGE UHC #-}
module Rejected where

both :: (forall a . a -> a) -> (%b, %b)
both f = (f 'a', f True) -- error: Bool
