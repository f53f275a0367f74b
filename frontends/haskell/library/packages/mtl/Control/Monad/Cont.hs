-- | The class MonadCont with ContT.
module Control.Monad.Cont (module Exports) where

import Control.Monad as Exports
import Control.Monad.Cont.Class as Exports
import Control.Monad.Fix as Exports
import Control.Monad.Trans as Exports
import Control.Monad.Trans.Cont as Exports
  (Cont, ContT (..), cont, evalCont, evalContT, mapCont, mapContT, runCont, withCont, withContT)
