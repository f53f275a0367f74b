{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | The state-thread monad as a function on tokens.
module GHC.ST (ST (ST), STRep, runST, unsafeInterleaveST, unsafeDupableInterleaveST) where

import Hsc.ST (ST, runST, unsafeDupableInterleaveST, unsafeIOToST, unsafeInterleaveST, unsafeSTToIO)
import Hsc.Unboxed.State

type STRep s a = State# s -> (State# s, a)

pattern ST :: STRep s a -> ST s a
pattern ST f <- (toTokens . unsafeSTToIO -> f) where ST f = unsafeIOToST (fromTokens f)
{-# COMPLETE ST #-}
