{-# LANGUAGE UHC #-}
module Rejected where

wantsEq :: (forall a . Eq a => a -> Bool) -> Bool
wantsEq f = f 'a'

wantsOrd :: (forall a . Ord a => a -> Bool) -> Bool
wantsOrd = wantsEq -- error: Ord
