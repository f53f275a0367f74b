{-# LANGUAGE LambdaCase, NoImplicitPrelude #-}

-- | The table of values that C holds by number.
module Hsc.StablePtr (newStable, deRefStable, freeStable) where

import Hsc.Exception.Handling
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Pure

data Slot = forall a. Occupied a | Vacant

-- | The slots, of which the first is never used, and the places of the vacant ones.
data Table = Table !(Boxes Slot) [Int]

table :: Cell Table
table = runIO (newBoxes 1 Vacant >>= \slots -> newCell (Table slots []))
{-# NOINLINE table #-}

newStable :: a -> IO (Ptr ())
newStable x = withoutPreemption occupy
  where
    occupy = readCell table >>= \(Table slots vacant) -> case vacant of
      place : others -> Ptr place <$ (writeCell table (Table slots others) >> writeBoxes slots place (Occupied x))
      [] -> do
        let count = boxesLength slots
        larger <- newBoxes (2 * count) Vacant
        copyBoxes slots 0 larger 0 count
        writeCell table (Table larger [count .. 2 * count - 1])
        occupy

slotAt :: Int -> IO Slot
slotAt place = readCell table >>= \(Table slots _) ->
  if place > 0 && place < boxesLength slots then readBoxes slots place else return Vacant

deRefStable :: Ptr () -> IO a
deRefStable (Ptr place) = slotAt place >>= \case
  Occupied x -> return (unsafeCoerce x)
  Vacant -> failIO "deRefStablePtr: not a live stable pointer"

freeStable :: Ptr () -> IO ()
freeStable (Ptr !place) = withoutPreemption $ slotAt place >>= \case
  Occupied _ -> readCell table >>= \(Table slots vacant) ->
    writeBoxes slots place Vacant >> writeCell table (Table slots (place : vacant))
  Vacant -> return ()
