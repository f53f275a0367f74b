{-# LANGUAGE AllowAmbiguousTypes, DataKinds, FunctionalDependencies, NoImplicitPrelude #-}

-- | The classes behind overloaded string literals, labels and record fields.
module Hsc.Overloading where

import Hsc.Base
import Hsc.Prim

class IsString a where
  fromString :: String -> a

instance a ~ Char => IsString [a] where
  fromString text = text

class IsLabel (label :: Symbol) a where
  fromLabel :: a

-- | The compiler makes an instance for each field of a record.
class HasField label record a | label record -> a where
  getField :: record -> a
