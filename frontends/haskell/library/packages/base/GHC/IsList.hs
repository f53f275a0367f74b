-- | The class behind overloaded list literals.
module GHC.IsList (IsList (..)) where

import Hsc.IsList
