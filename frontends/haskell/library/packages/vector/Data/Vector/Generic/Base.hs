-- | What a kind of immutable vector must provide.
module Data.Vector.Generic.Base (Vector (..), Mutable) where

import Data.Vector.Generic.Class
