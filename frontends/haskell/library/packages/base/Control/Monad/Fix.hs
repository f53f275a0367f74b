-- | Actions that use their own results.
module Control.Monad.Fix (MonadFix (..), fix) where

import Hsc.Fix
