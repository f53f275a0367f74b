-- | Weak pointers. Finalizers run after 'System.Mem.performGC', and when a later weak pointer is made.
module Hsc.Weak (Weak, mkWeak, deRefWeak, finalize, runDueFinalizers) where

import Control.Monad
import Hsc.Exception.Handling
import Hsc.Memory
import Hsc.Prim (Boxes, Cell, runIO)

-- | Once the key is dead, the collector replaces the array's first element with its second.
newtype Weak v = Weak (Boxes (Fate v))

data Fate v = Alive v | Dead (IO ()) | Finalized

foreign import prim "weak_new" newWeakBoxes :: key -> Boxes a -> IO (Boxes a)
foreign import ccall unsafe "&hs_dead_weak_count" deathCount :: Ptr ()

-- | The count of deaths when it was last looked at, and for each pointer with a finalizer, an action that runs that if
-- it is
-- due and yields whether it is still to come.
data Watchlist = Watchlist !Int [IO Bool]

watchlist :: Cell Watchlist
watchlist = runIO (newCell (Watchlist 0 []))
{-# NOINLINE watchlist #-}

watch :: [IO Bool] -> IO ()
watch more =
  withoutPreemption (readCell watchlist >>= \(Watchlist seen checks) ->
    writeCell watchlist $! Watchlist seen (more ++ checks))

mkWeak :: key -> v -> Maybe (IO ()) -> IO (Weak v)
mkWeak key value finalizer = do
  runDueFinalizers
  fates <- newBoxes 2 (Alive value)
  writeBoxes fates 1 $! maybe Finalized Dead finalizer
  weak <- Weak <$> newWeakBoxes key fates
  unless (null finalizer)
    (watch [deRefWeak weak >>= maybe (False <$ (finalize weak `catchRaw` \_ -> return ())) (\_ -> return True)])
  return weak

deRefWeak :: Weak v -> IO (Maybe v)
deRefWeak (Weak fates) = readBoxes fates 0 >>= \fate -> return $ case fate of
  Alive value -> Just value
  _ -> Nothing

finalize :: Weak v -> IO ()
finalize (Weak fates) = do
  fate <- withoutPreemption (readBoxes fates 1 <* mapM_ (\place -> writeBoxes fates place Finalized) [0, 1])
  case fate of
    Dead finalizer -> finalizer
    _ -> return ()

runDueFinalizers :: IO ()
runDueFinalizers = do
  deaths <- peek64 deathCount
  due <- withoutPreemption $ readCell watchlist >>= \(Watchlist seen checks) ->
    if deaths == seen then return [] else checks <$ writeCell watchlist (Watchlist deaths [])
  unless (null due) (filterM id due >>= watch)
