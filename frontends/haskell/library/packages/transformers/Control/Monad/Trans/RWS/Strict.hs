{-# LANGUAGE CPP #-}

-- | Computations with an environment, output and a state. Each step runs before the next.
module Control.Monad.Trans.RWS.Strict
#include "RWST.inc"

onResult :: (a -> s -> w -> r) -> (a, s, w) -> r
onResult f (a, s, w) = f a s w
