-- | Pure computations with mutable state inside.
module Control.Monad.ST (ST, runST, fixST, RealWorld, stToIO) where

import Hsc.ST
