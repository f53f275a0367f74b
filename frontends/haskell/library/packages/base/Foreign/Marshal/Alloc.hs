-- | Memory that C can see: for the length of an action, or until it is freed.
module Foreign.Marshal.Alloc
  ( alloca, allocaBytes, allocaBytesAligned, malloc, mallocBytes, calloc, callocBytes, realloc, reallocBytes, free
  , finalizerFree
  ) where

import Foreign.C.Types (CSize (..))
import Foreign.Ptr
import Foreign.Storable
import Hsc.IO.Error
import Hsc.Memory
import Hsc.Pinned

foreign import ccall unsafe "stdlib.h malloc" rawMalloc :: CSize -> IO (Ptr a)
foreign import ccall unsafe "stdlib.h calloc" rawCalloc :: CSize -> CSize -> IO (Ptr a)
foreign import ccall unsafe "stdlib.h realloc" rawRealloc :: Ptr a -> CSize -> IO (Ptr a)
foreign import ccall unsafe "stdlib.h free" free :: Ptr a -> IO ()
foreign import ccall unsafe "stdlib.h &free" finalizerFree :: FunPtr (Ptr a -> IO ())

alloca :: forall a b. Storable a => (Ptr a -> IO b) -> IO b
alloca = allocaBytesAligned (sizeOf (undefined :: a)) (alignment (undefined :: a))

allocaBytes :: Int -> (Ptr a -> IO b) -> IO b
allocaBytes size = allocaBytesAligned size 16

allocaBytesAligned :: Int -> Int -> (Ptr a -> IO b) -> IO b
allocaBytesAligned size boundary use = do
  (!bytes, !start) <- newPinned (max 0 size) boundary
  use start <* touch bytes

unlessExhausted :: String -> IO (Ptr a) -> IO (Ptr a)
unlessExhausted location allocate = do
  pointer <- allocate
  if pointer == nullPtr then ioError (plainIOError ResourceExhausted location "out of memory") else return pointer

malloc, calloc :: forall a. Storable a => IO (Ptr a)
malloc = mallocBytes (sizeOf (undefined :: a))
calloc = callocBytes (sizeOf (undefined :: a))

mallocBytes, callocBytes :: Int -> IO (Ptr a)
mallocBytes size = unlessExhausted "malloc" (rawMalloc (max 1 (fromIntegral size)))
callocBytes size = unlessExhausted "calloc" (rawCalloc 1 (max 1 (fromIntegral size)))

realloc :: forall a b. Storable b => Ptr a -> IO (Ptr b)
realloc pointer = reallocBytes (castPtr pointer) (sizeOf (undefined :: b))

reallocBytes :: Ptr a -> Int -> IO (Ptr a)
reallocBytes pointer 0 = nullPtr <$ free pointer
reallocBytes pointer size = unlessExhausted "realloc" (rawRealloc pointer (fromIntegral size))
