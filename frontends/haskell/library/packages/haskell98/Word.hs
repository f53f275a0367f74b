-- | The name that "Data.Word" has in the foreign function addendum to Haskell 98.
module Word (module Data.Word) where

import Data.Word
