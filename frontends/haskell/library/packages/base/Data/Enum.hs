-- | Enumerations and bounds.
module Data.Enum (Enum (..), Bounded (..)) where
