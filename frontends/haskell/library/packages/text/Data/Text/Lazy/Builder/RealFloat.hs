-- | Floating-point numbers as text.
module Data.Text.Lazy.Builder.RealFloat (FPFormat (..), realFloat, formatRealFloat) where

import Data.Text.Lazy.Builder
import Numeric

data FPFormat = Exponent | Fixed | Generic deriving (Show, Read, Enum)

realFloat :: RealFloat a => a -> Builder
realFloat = formatRealFloat Generic Nothing

formatRealFloat :: RealFloat a => FPFormat -> Maybe Int -> a -> Builder
formatRealFloat format decimals x = fromString (showIn format decimals x "")
  where
    showIn Exponent = showEFloat
    showIn Fixed = showFFloat
    showIn Generic = showGFloat
