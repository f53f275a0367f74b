{-# LANGUAGE MagicHash #-}

-- | GHC's primitive operations, on numbers and on memory.
module GHC.Prim
  ( module Hsc.Unboxed, module Hsc.Unboxed.State, coerce, seq
  , RealWorld, State#, MutVar#, Array#, MutableArray#, ByteArray#, MutableByteArray#
  ) where

import Data.Coerce
import Hsc.ST (RealWorld)
import Hsc.Unboxed hiding (addOverflows, asInt, mulHigh, subOverflows)
import Hsc.Unboxed.State hiding
  ( Array, ByteArray, MutVar, MutableArray, MutableByteArray, Token
  , effect, fromTokens, indexPacked, readPacked, toTokens, writePacked
  )
