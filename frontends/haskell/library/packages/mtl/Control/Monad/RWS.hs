-- | The class MonadRWS with the lazy RWST.
module Control.Monad.RWS (module Exports) where

import Control.Monad.RWS.Lazy as Exports
