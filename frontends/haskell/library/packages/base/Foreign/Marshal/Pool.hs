-- | Memory that is all freed at once.
module Foreign.Marshal.Pool
  ( Pool, newPool, freePool, withPool, pooledMalloc, pooledMallocBytes, pooledRealloc, pooledReallocBytes
  , pooledMallocArray, pooledMallocArray0, pooledReallocArray, pooledReallocArray0, pooledNew, pooledNewArray
  , pooledNewArray0
  ) where

import Control.Exception (bracket)
import Data.IORef
import Data.List (delete)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Array
import Foreign.Marshal.Utils (new)
import Foreign.Ptr
import Foreign.Storable

newtype Pool = Pool (IORef [Ptr ()])

newPool :: IO Pool
newPool = Pool <$> newIORef []

freePool :: Pool -> IO ()
freePool (Pool blocks) = atomicModifyIORef blocks ([],) >>= mapM_ free

withPool :: (Pool -> IO a) -> IO a
withPool = bracket newPool freePool

-- | Records a new block, in place of an old one unless that is null.
replacing :: Pool -> Ptr a -> IO (Ptr a) -> IO (Ptr a)
replacing (Pool blocks) old allocate = allocate >>= \block -> block <$ modifyIORef' blocks ((castPtr block :) . others)
  where others = if old == nullPtr then id else delete (castPtr old)

pooledMalloc :: Storable a => Pool -> IO (Ptr a)
pooledMalloc pool = replacing pool nullPtr malloc

pooledMallocBytes :: Pool -> Int -> IO (Ptr a)
pooledMallocBytes pool = replacing pool nullPtr . mallocBytes

pooledRealloc :: Storable a => Pool -> Ptr a -> IO (Ptr a)
pooledRealloc pool old = replacing pool old (realloc old)

pooledReallocBytes :: Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocBytes pool old = replacing pool old . reallocBytes old

pooledMallocArray, pooledMallocArray0 :: Storable a => Pool -> Int -> IO (Ptr a)
pooledMallocArray pool = replacing pool nullPtr . mallocArray
pooledMallocArray0 pool = pooledMallocArray pool . succ

pooledReallocArray, pooledReallocArray0 :: Storable a => Pool -> Ptr a -> Int -> IO (Ptr a)
pooledReallocArray pool old = replacing pool old . reallocArray old
pooledReallocArray0 pool old = pooledReallocArray pool old . succ

pooledNew :: Storable a => Pool -> a -> IO (Ptr a)
pooledNew pool = replacing pool nullPtr . new

pooledNewArray :: Storable a => Pool -> [a] -> IO (Ptr a)
pooledNewArray pool = replacing pool nullPtr . newArray

pooledNewArray0 :: Storable a => Pool -> a -> [a] -> IO (Ptr a)
pooledNewArray0 pool marker = replacing pool nullPtr . newArray0 marker
