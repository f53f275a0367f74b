{-# LANGUAGE TypeFamilyDependencies, UndecidableInstances #-}
module Injectivity where
type family F a = r | r -> a
type instance F Int = Bool
type instance F [a] = [F a]
type instance F Char = Bool -- error: `F Int` can give the same result
type instance F (Maybe a) = () -- error: does not determine `a`
type instance F (IO a) = F a -- error: its right side is a family
