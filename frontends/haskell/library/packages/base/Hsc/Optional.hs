-- | Constraints that need not hold. The type checker makes the instances.
module Hsc.Optional (Optional (..), Granted (..)) where

import Data.Kind (Constraint)

-- | Holds for every constraint.
class Optional (c :: Constraint) where
  granted :: Granted c

-- | If the constraint does not hold, its dictionary fails when a method is used.
data Granted (c :: Constraint) = c => Granted

lacking :: String -> a
lacking constraint = errorWithoutStackTrace ("this needs an instance " ++ constraint ++ ", and there is none")
{-# NOINLINE lacking #-}
