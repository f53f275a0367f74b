-- | Optional values, under GHC's name.
module GHC.Maybe (Maybe (..)) where
