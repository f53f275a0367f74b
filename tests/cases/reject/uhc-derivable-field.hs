{-# LANGUAGE UHC #-}
module Rejected where

import UHC.Generics

class Size a where size :: a -> Int
instance Size (f p) => Size (M1 i c f p) where size = size . unM1
instance Size c => Size (K1 i c p) where size = size . unK1

{-# DERIVABLE Size size sizeDefault #-}
sizeDefault :: (Representable0 a rep, Size (rep ())) => rep () -> a -> Int
sizeDefault rep x = size (from0 x `asTypeOf` rep)

data Flag = Flag Bool deriving Size -- error: Size Bool
