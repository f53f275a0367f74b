{-# LANGUAGE NoImplicitPrelude #-}

-- | The functions of HsFFI.h that are written in Haskell. A program has them only if it has exports of its own.
module Hsc.Export () where

import Hsc.Callback
import Hsc.Memory
import Hsc.Pure
import Hsc.StablePtr

foreign import prim "collect_garbage" collectGarbage :: IO ()

foreign export ccall "hs_perform_gc" collectGarbage :: IO ()
foreign export ccall "hs_free_stable_ptr" freeStable :: Ptr () -> IO ()
foreign export ccall "hs_free_fun_ptr" freeHaskellFunPtr :: FunPtr () -> IO ()
