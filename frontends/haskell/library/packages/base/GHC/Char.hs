-- | Characters by their codes.
module GHC.Char (chr) where

import Hsc.Enum
