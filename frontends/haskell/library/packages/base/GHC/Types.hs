{-# LANGUAGE MagicHash #-}

-- | The most basic types and kinds.
module GHC.Types
  ( Bool (..), Ordering (..), Int (..), Word (..), Char (..), Double (..), Float (..), IO, isTrue#
  , Type, Constraint, Symbol, Coercible
  ) where

import GHC.Exts
import Hsc.Prim
