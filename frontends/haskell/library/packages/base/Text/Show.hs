-- | Conversion to text.
module Text.Show (ShowS, Show (..), shows, showChar, showString, showParen, showListWith) where

import Hsc.Show (showListWith)
