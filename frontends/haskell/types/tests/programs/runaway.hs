{-# LANGUAGE UndecidableInstances #-}
-- An endless search for instances is an error, however it branches.
class Grow a where grow :: a -> Int
instance (Grow [[a]], Grow [Maybe a]) => Grow [a] where grow _ = 0

endless = grow "x" -- error: does not end
