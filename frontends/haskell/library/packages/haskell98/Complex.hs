-- | Complex numbers, as Haskell 98 has them.
module Complex (Complex (..), realPart, imagPart, conjugate, mkPolar, cis, polar, magnitude, phase) where

import Data.Complex
