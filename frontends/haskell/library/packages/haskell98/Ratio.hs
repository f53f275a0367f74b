-- | Ratios, as Haskell 98 has them.
module Ratio (Ratio, Rational, (%), numerator, denominator, approxRational) where

import Data.Ratio
