{-# LANGUAGE CPP #-}

-- | Computations with an environment, output and a state. A step runs only when its result is needed.
module Control.Monad.Trans.RWS.Lazy
#include "RWST.inc"

onResult :: (a -> s -> w -> r) -> (a, s, w) -> r
onResult f ~(a, s, w) = f a s w
