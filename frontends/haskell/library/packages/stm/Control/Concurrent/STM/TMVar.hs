-- | Transactional boxes that are full or empty.
module Control.Concurrent.STM.TMVar
  ( TMVar, newTMVar, newEmptyTMVar, newTMVarIO, newEmptyTMVarIO, takeTMVar, putTMVar, readTMVar, writeTMVar
  , tryReadTMVar, swapTMVar, tryTakeTMVar, tryPutTMVar, isEmptyTMVar, mkWeakTMVar
  ) where

import Control.Concurrent.STM.TVar
import Control.Monad (when)
import Control.Monad.STM
import Hsc.Thread.Transaction (mkWeakOnTVar)
import System.Mem.Weak (Weak)

newtype TMVar a = TMVar (TVar (Maybe a)) deriving (Eq)

newTMVar :: a -> STM (TMVar a)
newTMVar = fmap TMVar . newTVar . Just

newEmptyTMVar :: STM (TMVar a)
newEmptyTMVar = TMVar <$> newTVar Nothing

newTMVarIO :: a -> IO (TMVar a)
newTMVarIO = fmap TMVar . newTVarIO . Just

newEmptyTMVarIO :: IO (TMVar a)
newEmptyTMVarIO = TMVar <$> newTVarIO Nothing

takeTMVar, readTMVar :: TMVar a -> STM a
takeTMVar box = tryTakeTMVar box >>= maybe retry return
readTMVar box = tryReadTMVar box >>= maybe retry return

tryTakeTMVar, tryReadTMVar :: TMVar a -> STM (Maybe a)
tryTakeTMVar (TMVar variable) = readTVar variable >>= mapM (<$ writeTVar variable Nothing)
tryReadTMVar (TMVar variable) = readTVar variable

putTMVar, writeTMVar :: TMVar a -> a -> STM ()
putTMVar box x = tryPutTMVar box x >>= check
writeTMVar (TMVar variable) = writeTVar variable . Just

tryPutTMVar :: TMVar a -> a -> STM Bool
tryPutTMVar box x = isEmptyTMVar box >>= \vacant -> vacant <$ when vacant (writeTMVar box x)

swapTMVar :: TMVar a -> a -> STM a
swapTMVar box new = readTMVar box <* writeTMVar box new

isEmptyTMVar :: TMVar a -> STM Bool
isEmptyTMVar = fmap null . tryReadTMVar

mkWeakTMVar :: TMVar a -> IO () -> IO (Weak (TMVar a))
mkWeakTMVar box@(TMVar variable) = mkWeakOnTVar variable box
