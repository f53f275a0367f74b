{-# LANGUAGE TypeFamilyDependencies #-}
module Injectivity where
-- The last equation never sees what the first two take.
type family Swap a = r | r -> a where
  Swap Int = Bool
  Swap Bool = Int
  Swap a = a

type family Clash a = r | r -> a where
  Clash Int = Bool
  Clash a = a -- error: breaks the injectivity of `Clash`
