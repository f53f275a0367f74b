-- | Foreign pointers whose finalizers are Haskell actions.
module Foreign.Concurrent (newForeignPtr, addForeignPtrFinalizer) where

import Foreign.Ptr
import GHC.ForeignPtr (ForeignPtr, addForeignPtrConcFinalizer, newConcForeignPtr)

newForeignPtr :: Ptr a -> IO () -> IO (ForeignPtr a)
newForeignPtr = newConcForeignPtr

addForeignPtrFinalizer :: ForeignPtr a -> IO () -> IO ()
addForeignPtrFinalizer = addForeignPtrConcFinalizer
