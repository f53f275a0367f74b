{-# LANGUAGE CPP #-}

-- | Computations that produce output. Each step runs before the next.
module Control.Monad.Trans.Writer.Strict
#include "WriterT.inc"

onPair :: (a -> b -> r) -> (a, b) -> r
onPair f (a, b) = f a b
