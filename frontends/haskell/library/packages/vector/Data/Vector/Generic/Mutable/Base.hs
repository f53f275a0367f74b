-- | What a kind of mutable vector must provide.
module Data.Vector.Generic.Mutable.Base (MVector (..)) where

import Data.Vector.Internal.Mutable
