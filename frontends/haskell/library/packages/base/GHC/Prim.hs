{-# LANGUAGE MagicHash #-}

-- | GHC's primitive operations, on numbers and on memory.
module GHC.Prim
  ( module Operations, coerce, seq, TYPE, CONSTRAINT, Proxy#, proxy#
  , RealWorld, State#, MutVar#, MVar#, Array#, MutableArray#, ByteArray#, MutableByteArray#
  ) where

import Data.Coerce
import Hsc.ST (RealWorld)
import Hsc.Unboxed as Operations hiding (addOverflows, asInt, mulHigh, subOverflows)
import Hsc.Unboxed.Address as Operations hiding (copyFromAddress, indexStored, readStored, writeStored)
import Hsc.Unboxed.Control as Operations hiding (Action, Synchronised, flagged)
import Hsc.Unboxed.Kinds
import Hsc.Unboxed.State as Operations hiding
  ( Array, ByteArray, MutVar, MutableArray, MutableByteArray, Token
  , compareRanges, effect, fromTokens, indexPacked, readPacked, toTokens, widened, writePacked
  )
