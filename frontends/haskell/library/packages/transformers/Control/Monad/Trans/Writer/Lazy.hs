{-# LANGUAGE CPP #-}

-- | Computations that produce output. A step runs only when its result is needed.
module Control.Monad.Trans.Writer.Lazy
#include "WriterT.inc"

onPair :: (a -> b -> r) -> (a, b) -> r
onPair f ~(a, b) = f a b
