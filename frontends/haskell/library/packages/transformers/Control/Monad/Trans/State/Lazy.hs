{-# LANGUAGE CPP #-}

-- | Computations that thread a state. A step runs only when its result is needed.
module Control.Monad.Trans.State.Lazy
#include "StateT.inc"

onPair :: (a -> b -> r) -> (a, b) -> r
onPair f ~(a, b) = f a b
