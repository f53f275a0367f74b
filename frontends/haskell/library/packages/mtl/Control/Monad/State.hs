-- | The class MonadState with the lazy StateT.
module Control.Monad.State (module Exports) where

import Control.Monad.State.Lazy as Exports
