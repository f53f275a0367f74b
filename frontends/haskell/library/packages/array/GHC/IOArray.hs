-- | Lazy mutable arrays in 'IO'.
module GHC.IOArray (IOArray (..), newIOArray, boundsIOArray, readIOArray, writeIOArray, unsafeReadIOArray,
  unsafeWriteIOArray) where

import Data.Array.Internal.Boxed
import Data.Array.Internal.Mutable
import GHC.Arr
import Hsc.ST

newIOArray :: Ix i => (i, i) -> e -> IO (IOArray i e)
newIOArray = newArray

boundsIOArray :: IOArray i e -> (i, i)
boundsIOArray (IOArray a) = boundsSTArray a

readIOArray :: Ix i => IOArray i e -> i -> IO e
readIOArray = readArray

writeIOArray :: Ix i => IOArray i e -> i -> e -> IO ()
writeIOArray = writeArray

unsafeReadIOArray :: IOArray i e -> Int -> IO e
unsafeReadIOArray (IOArray a) = stToIO . unsafeReadSTArray a

unsafeWriteIOArray :: IOArray i e -> Int -> e -> IO ()
unsafeWriteIOArray (IOArray a) offset = stToIO . unsafeWriteSTArray a offset
