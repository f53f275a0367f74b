-- | The class that @DeriveLift@ is for. hsc runs no splices, so it has no methods and holds of every type.
module Hsc.Lift (Lift) where

class Lift t

instance Lift t
