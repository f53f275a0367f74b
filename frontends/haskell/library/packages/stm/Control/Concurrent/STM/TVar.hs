-- | Transactional variables.
module Control.Concurrent.STM.TVar
  ( TVar, newTVar, newTVarIO, readTVar, readTVarIO, writeTVar, modifyTVar, modifyTVar', stateTVar, swapTVar
  , registerDelay, mkWeakTVar
  ) where

import GHC.Conc
import Hsc.Thread.Transaction (mkWeakOnTVar)
import System.Mem.Weak (Weak)

modifyTVar, modifyTVar' :: TVar a -> (a -> a) -> STM ()
modifyTVar variable f = readTVar variable >>= writeTVar variable . f
modifyTVar' variable f = readTVar variable >>= \x -> writeTVar variable $! f x

stateTVar :: TVar s -> (s -> (a, s)) -> STM a
stateTVar variable step = readTVar variable >>= \s -> let (result, after) = step s in result <$ writeTVar variable after

swapTVar :: TVar a -> a -> STM a
swapTVar variable new = readTVar variable <* writeTVar variable new

mkWeakTVar :: TVar a -> IO () -> IO (Weak (TVar a))
mkWeakTVar variable = mkWeakOnTVar variable variable
