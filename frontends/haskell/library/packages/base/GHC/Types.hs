{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | The most basic types and kinds.
module GHC.Types
  ( Bool (..), Ordering (..), Int (..), Word (..), Char (..), Double (..), Float (..), IO (IO), isTrue#
  , Type, Constraint, Symbol, Coercible, Any, SPEC (..)
  , TYPE, CONSTRAINT, RuntimeRep (..), Levity (..), LiftedRep, UnliftedRep, UnliftedType, ZeroBitRep, ZeroBitType
  ) where

import GHC.Exts
import Hsc.Prim
import Hsc.Unboxed.State (fromTokens, toTokens)

pattern IO :: (State# RealWorld -> (State# RealWorld, a)) -> IO a
pattern IO f <- (toTokens -> f) where IO f = fromTokens f
{-# COMPLETE IO #-}
