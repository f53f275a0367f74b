-- | Memory on the heap that does not move. Small pieces share a block, which lives as long as any of them.
module Hsc.Pinned (newPinned) where

import Foreign.Ptr (alignPtr, minusPtr)
import Hsc.Exception.Handling (withoutPreemption)
import Hsc.Memory
import Hsc.Prim (Bytes, Cell, runIO)

-- | A block, and the start and the end of what is left of it.
data Remainder = NoBlock | Remainder !Bytes !(Ptr ()) !(Ptr ())

remainder :: Cell Remainder
remainder = runIO (newCell NoBlock)
{-# NOINLINE remainder #-}

blockSize, largestShared :: Int
blockSize = 4096
largestShared = 512

-- | Takes a size and an alignment. The address is valid while the bytes are alive.
newPinned :: Int -> Int -> IO (Bytes, Ptr a)
newPinned !size !boundary
  | size > largestShared - boundary = do
      bytes <- newPinnedBytes (size + boundary)
      start <- bytesAddress bytes
      return (bytes, alignPtr start boundary)
  | otherwise = withoutPreemption (readCell remainder >>= carve)
  where
    carve (Remainder bytes free end) | !start <- alignPtr free boundary, end `minusPtr` start > size = do
      writeCell remainder $! Remainder bytes (start `plusPtr` max 1 size) end
      return (bytes, start `plusPtr` 0)
    carve _ = do
      bytes <- newPinnedBytes blockSize
      start <- bytesAddress bytes
      carve (Remainder bytes start (start `plusPtr` blockSize))
