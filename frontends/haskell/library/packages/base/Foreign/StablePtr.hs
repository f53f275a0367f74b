-- | Numbers that stand for Haskell values, for C to hold.
module Foreign.StablePtr
  ( StablePtr (..), newStablePtr, deRefStablePtr, freeStablePtr, castStablePtrToPtr, castPtrToStablePtr
  ) where

import Foreign.Storable
import Hsc.Memory
import Hsc.StablePtr

newtype StablePtr a = StablePtr (Ptr ()) deriving (Eq, Storable)

newStablePtr :: a -> IO (StablePtr a)
newStablePtr = fmap StablePtr . newStable

deRefStablePtr :: StablePtr a -> IO a
deRefStablePtr = deRefStable . castStablePtrToPtr

freeStablePtr :: StablePtr a -> IO ()
freeStablePtr = freeStable . castStablePtrToPtr

castStablePtrToPtr :: StablePtr a -> Ptr ()
castStablePtrToPtr (StablePtr pointer) = pointer

castPtrToStablePtr :: Ptr () -> StablePtr a
castPtrToStablePtr = StablePtr
