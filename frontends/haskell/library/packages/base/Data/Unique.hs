-- | Values that differ from all others made.
module Data.Unique (Unique, newUnique, hashUnique) where

import Data.IORef
import Hsc.IO.Unsafe

newtype Unique = Unique Int deriving (Eq, Ord)

lastUnique :: IORef Int
lastUnique = unsafePerformIO (newIORef 0)
{-# NOINLINE lastUnique #-}

newUnique :: IO Unique
newUnique = atomicModifyIORef' lastUnique (\n -> (n + 1, Unique (n + 1)))

hashUnique :: Unique -> Int
hashUnique (Unique n) = n
