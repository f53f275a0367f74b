-- | Enumerations and bounds, with helpers for writing instances.
module GHC.Enum
  ( Bounded (..), Enum (..), boundedEnumFrom, boundedEnumFromThen, toEnumError, fromEnumError, succError, predError
  ) where

import Hsc.Enum
