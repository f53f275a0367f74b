-- | Mutable variables in 'IO'.
module Data.IORef
  ( IORef, newIORef, readIORef, writeIORef, modifyIORef, modifyIORef'
  , atomicModifyIORef, atomicModifyIORef', atomicWriteIORef, mkWeakIORef
  ) where

import Hsc.Exception.Handling (withoutPreemption)
import Hsc.Memory
import Hsc.Prim (Cell)
import Hsc.Weak

newtype IORef a = IORef (Cell a)

instance Eq (IORef a) where
  IORef a == IORef b = sameObject a b

newIORef :: a -> IO (IORef a)
newIORef x = newCell x >>= \cell -> return $! IORef cell

readIORef :: IORef a -> IO a
readIORef (IORef cell) = readCell cell

writeIORef, atomicWriteIORef :: IORef a -> a -> IO ()
writeIORef (IORef cell) = writeCell cell
atomicWriteIORef = writeIORef

modifyIORef, modifyIORef' :: IORef a -> (a -> a) -> IO ()
modifyIORef ref f = readIORef ref >>= \x -> writeIORef ref (f x)
modifyIORef' ref f = readIORef ref >>= \x -> writeIORef ref $! f x

atomicModifyIORef, atomicModifyIORef' :: IORef a -> (a -> (a, b)) -> IO b
atomicModifyIORef !ref f = do
  outcome <- withoutPreemption $ do
    outcome <- f <$> readIORef ref
    outcome <$ writeIORef ref (fst outcome)
  case outcome of (_, result) -> return result
atomicModifyIORef' ref f = do
  result <- atomicModifyIORef ref (\old -> case f old of outcome@(!_, _) -> outcome)
  return $! result

mkWeakIORef :: IORef a -> IO () -> IO (Weak (IORef a))
mkWeakIORef !ref = mkWeak ref ref . Just
