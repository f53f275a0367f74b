{-# LANGUAGE MagicHash, PatternSynonyms, ViewPatterns #-}

-- | 'Data.STRef', with the variable inside.
module GHC.STRef (STRef (STRef), newSTRef, readSTRef, writeSTRef) where

import Data.STRef (STRef, newSTRef, readSTRef, writeSTRef)
import Hsc.Prim (unsafeCoerce)
import Hsc.Unboxed.State (MutVar#)

pattern STRef :: MutVar# s a -> STRef s a
pattern STRef var <- (unsafeCoerce -> var) where STRef var = unsafeCoerce var
{-# COMPLETE STRef #-}
