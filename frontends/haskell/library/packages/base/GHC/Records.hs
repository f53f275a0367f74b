-- | Record fields by name.
module GHC.Records (HasField (..)) where

import Hsc.Overloading
