-- | Lists as C arrays. The names that end in 0 are for arrays that end in a marker.
module Foreign.Marshal.Array
  ( mallocArray, mallocArray0, allocaArray, allocaArray0, reallocArray, reallocArray0, callocArray, callocArray0
  , peekArray, peekArray0, pokeArray, pokeArray0, newArray, newArray0, withArray, withArray0, withArrayLen
  , withArrayLen0, copyArray, moveArray, lengthArray0, advancePtr
  ) where

import Control.Monad (zipWithM_)
import Foreign.Marshal.Alloc
import Foreign.Marshal.Utils
import Foreign.Ptr
import Foreign.Storable

-- | The bytes in a number of the elements that such a pointer points at.
bytesFor :: forall a. Storable a => Ptr a -> Int -> Int
bytesFor _ count = count * sizeOf (undefined :: a)

mallocArray, mallocArray0, callocArray, callocArray0 :: forall a. Storable a => Int -> IO (Ptr a)
mallocArray = mallocBytes . bytesFor (nullPtr :: Ptr a)
mallocArray0 = mallocArray . succ
callocArray = callocBytes . bytesFor (nullPtr :: Ptr a)
callocArray0 = callocArray . succ

allocaArray, allocaArray0 :: forall a b. Storable a => Int -> (Ptr a -> IO b) -> IO b
allocaArray count = allocaBytesAligned (bytesFor (nullPtr :: Ptr a) count) (alignment (undefined :: a))
allocaArray0 = allocaArray . succ

reallocArray, reallocArray0 :: Storable a => Ptr a -> Int -> IO (Ptr a)
reallocArray start = reallocBytes start . bytesFor start
reallocArray0 start = reallocArray start . succ

peekArray :: Storable a => Int -> Ptr a -> IO [a]
peekArray count start = go (count - 1) []
  where go place later =
          if place < 0 then return later else peekElemOff start place >>= \x -> go (place - 1) (x : later)

peekArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO [a]
peekArray0 marker start = lengthArray0 marker start >>= \count -> peekArray count start

pokeArray :: Storable a => Ptr a -> [a] -> IO ()
pokeArray start = zipWithM_ (pokeElemOff start) [0 ..]

pokeArray0 :: Storable a => a -> Ptr a -> [a] -> IO ()
pokeArray0 marker start list = pokeArray start (list ++ [marker])

newArray :: Storable a => [a] -> IO (Ptr a)
newArray list = mallocArray (length list) >>= \start -> start <$ pokeArray start list

newArray0 :: Storable a => a -> [a] -> IO (Ptr a)
newArray0 marker list = newArray (list ++ [marker])

withArray :: Storable a => [a] -> (Ptr a -> IO b) -> IO b
withArray list = withArrayLen list . const

withArray0 :: Storable a => a -> [a] -> (Ptr a -> IO b) -> IO b
withArray0 marker list = withArrayLen0 marker list . const

withArrayLen :: Storable a => [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen list use = allocaArray count (\start -> pokeArray start list >> use count start)
  where count = length list

withArrayLen0 :: Storable a => a -> [a] -> (Int -> Ptr a -> IO b) -> IO b
withArrayLen0 marker list use = withArrayLen (list ++ [marker]) (use . pred)

copyArray, moveArray :: Storable a => Ptr a -> Ptr a -> Int -> IO ()
copyArray = moveArray
moveArray to from = moveBytes to from . bytesFor to

lengthArray0 :: (Storable a, Eq a) => a -> Ptr a -> IO Int
lengthArray0 marker start = go 0
  where go !count = peekElemOff start count >>= \x -> if x == marker then return count else go (count + 1)

advancePtr :: Storable a => Ptr a -> Int -> Ptr a
advancePtr start = plusPtr start . bytesFor start
