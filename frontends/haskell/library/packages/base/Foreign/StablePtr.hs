-- | Numbers that stand for Haskell values, for C to hold.
module Foreign.StablePtr
  ( StablePtr (..), newStablePtr, deRefStablePtr, freeStablePtr, castStablePtrToPtr, castPtrToStablePtr
  ) where

import Foreign.Storable
import Hsc.Memory
import Hsc.Prim (Boxes, Cell, runIO, unsafeCoerce)

newtype StablePtr a = StablePtr (Ptr ()) deriving (Eq, Storable)

data Slot = forall a. Occupied a | Vacant

-- | The slots, of which the first is never used, and the places of the vacant ones.
data Table = Table !(Boxes Slot) [Int]

table :: Cell Table
table = runIO (newBoxes 1 Vacant >>= \slots -> newCell (Table slots []))
{-# NOINLINE table #-}

newStablePtr :: a -> IO (StablePtr a)
newStablePtr x = readCell table >>= \(Table slots vacant) -> case vacant of
  place : others -> do
    writeCell table (Table slots others)
    writeBoxes slots place (Occupied x)
    return (StablePtr (Ptr place))
  [] -> do
    let count = boxesLength slots
    larger <- newBoxes (2 * count) Vacant
    copyBoxes slots 0 larger 0 count
    writeCell table (Table larger [count .. 2 * count - 1])
    newStablePtr x

slotOf :: StablePtr a -> IO Slot
slotOf (StablePtr (Ptr place)) = readCell table >>= \(Table slots _) ->
  if place > 0 && place < boxesLength slots then readBoxes slots place else return Vacant

deRefStablePtr :: StablePtr a -> IO a
deRefStablePtr stable = slotOf stable >>= \slot -> case slot of
  Occupied x -> return (unsafeCoerce x)
  Vacant -> fail "deRefStablePtr: not a live stable pointer"

freeStablePtr :: StablePtr a -> IO ()
freeStablePtr stable@(StablePtr (Ptr place)) = slotOf stable >>= \slot -> case slot of
  Occupied _ -> readCell table >>= \(Table slots vacant) ->
    writeBoxes slots place Vacant >> writeCell table (Table slots (place : vacant))
  Vacant -> return ()

castStablePtrToPtr :: StablePtr a -> Ptr ()
castStablePtrToPtr (StablePtr pointer) = pointer

castPtrToStablePtr :: Ptr () -> StablePtr a
castPtrToStablePtr = StablePtr
