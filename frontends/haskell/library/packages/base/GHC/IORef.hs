{-# LANGUAGE PatternSynonyms, ViewPatterns #-}

-- | 'Data.IORef', with the variable inside.
module GHC.IORef (IORef (IORef), newIORef, readIORef, writeIORef, atomicModifyIORef') where

import Data.IORef (IORef, atomicModifyIORef', newIORef, readIORef, writeIORef)
import Data.STRef (STRef)
import Hsc.Prim (unsafeCoerce)
import Hsc.ST (RealWorld)

pattern IORef :: STRef RealWorld a -> IORef a
pattern IORef var <- (unsafeCoerce -> var) where IORef var = unsafeCoerce var
{-# COMPLETE IORef #-}
