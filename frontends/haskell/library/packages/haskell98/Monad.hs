-- | Monads, as Haskell 98 has them.
module Monad
  ( Functor (fmap), Monad (..), fail, MonadPlus (..), join, guard, when, unless, ap, msum, filterM, mapAndUnzipM
  , zipWithM, zipWithM_, foldM, liftM, liftM2, liftM3, liftM4, liftM5, mapM, mapM_, sequence, sequence_, (=<<)
  ) where

import Control.Monad
