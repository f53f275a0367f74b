-- | Conversion to text, with helpers for writing instances.
module GHC.Show
  ( Show (..), ShowS, shows, showChar, showString, showParen, showList__, showCommaSpace, showSpace
  , showLitChar, showLitString, intToDigit, asciiTab, appPrec, appPrec1
  ) where

import Hsc.Show

showList__ :: (a -> ShowS) -> [a] -> ShowS
showList__ = showListWith

showCommaSpace :: ShowS
showCommaSpace = showString ", "

appPrec, appPrec1 :: Int
appPrec = 10
appPrec1 = 11
