-- | The name that "Data.Int" has in the foreign function addendum to Haskell 98.
module Int (module Data.Int) where

import Data.Int
