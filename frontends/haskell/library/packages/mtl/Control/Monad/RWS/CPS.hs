-- | The class MonadRWS with the RWST that accumulates strictly.
module Control.Monad.RWS.CPS (module Exports) where

import Control.Monad.RWS.Class as Exports
import Control.Monad.Trans as Exports
import Control.Monad.Trans.RWS.CPS as Exports
  (RWS, RWST, evalRWS, evalRWST, execRWS, execRWST, mapRWS, mapRWST, runRWS, runRWST, rws, rwsT, withRWS, withRWST)
