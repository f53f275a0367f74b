{-# LANGUAGE UHC #-}
module Shapes where

import UHC.Generics

counter :: exists s . (s, s -> s, s -> Int)
counter = ("", ('|' :), length)

(secret, tell) = make True

make :: Bool -> exists a . (a, a -> String)
make b = if b then (42 :: Int, show) else ((), const "unit")

class Origin a where origin :: a
instance Origin Char where origin = 'o'
instance Origin Bool where origin = False
default Origin Char

instance Origin (U1 p) where origin = U1
instance Origin c => Origin (K1 i c p) where origin = K1 origin
instance Origin (f p) => Origin (M1 i c f p) where origin = M1 origin
instance Origin (f p) => Origin ((f :+: g) p) where origin = L1 origin
instance (Origin (f p), Origin (g p)) => Origin ((f :*: g) p) where origin = origin :*: origin

{-# DERIVABLE Origin origin originDefault #-}
originDefault :: (Representable0 a rep, Origin (rep ())) => rep () -> a
originDefault rep = to0 (origin `asTypeOf` rep)

first :: a -> b -> a
first x _ = x
