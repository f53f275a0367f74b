{-# LANGUAGE CPP #-}

-- | Computations that thread a state. Each step runs before the next.
module Control.Monad.Trans.State.Strict
#include "StateT.inc"

onPair :: (a -> b -> r) -> (a, b) -> r
onPair f (a, b) = f a b
