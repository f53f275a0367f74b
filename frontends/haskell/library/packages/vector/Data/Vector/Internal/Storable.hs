{-# LANGUAGE TypeFamilies #-}

-- | Vectors in memory that C code can use.
module Data.Vector.Internal.Storable (Vector (..), MVector (..), bytesFor) where

import Data.Kind (Type)
import qualified Data.Vector.Internal.Mutable as M
import qualified Data.Vector.Generic.Class as G
import Foreign
import Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr)
import Hsc.Prim (runIO)
import Hsc.ST

data MVector (s :: Type) (a :: Type) = MVector !Int !(ForeignPtr a)
data Vector (a :: Type) = Vector !Int !(ForeignPtr a)

type instance G.Mutable Vector = MVector

bytesFor :: forall a. Storable a => ForeignPtr a -> Int -> Int
bytesFor _ count = count * sizeOf (undefined :: a)

instance Storable a => M.MVector MVector a where
  basicLength (MVector count _) = count
  basicUnsafeSlice i count (MVector _ start) = MVector count (plusForeignPtr start (bytesFor start i))
  basicOverlaps (MVector m p) (MVector n q) =
    M.rangesOverlap 0 (bytesFor p m) (unsafeForeignPtrToPtr q `minusPtr` unsafeForeignPtrToPtr p) (bytesFor q n)
  basicUnsafeNew count = ST (MVector count <$> mallocForeignPtrArray count)
  basicInitialize (MVector count start) = ST (withForeignPtr start (\p -> fillBytes p 0 (bytesFor start count)))
  basicUnsafeRead (MVector _ start) i = ST (withForeignPtr start (`peekElemOff` i))
  basicUnsafeWrite (MVector _ start) i x = ST (withForeignPtr start (\p -> pokeElemOff p i x))
  basicUnsafeCopy (MVector _ to) (MVector count from) =
    ST (withForeignPtr to (\target -> withForeignPtr from (\source -> moveArray target source count)))
  basicUnsafeMove = M.basicUnsafeCopy

instance Storable a => G.Vector Vector a where
  basicUnsafeFreeze (MVector count start) = return (Vector count start)
  basicUnsafeThaw (Vector count start) = return (MVector count start)
  basicLength (Vector count _) = count
  basicUnsafeSlice i count (Vector _ start) = Vector count (plusForeignPtr start (bytesFor start i))
  basicUnsafeIndexM (Vector _ start) i = G.Box $! runIO (withForeignPtr start (`peekElemOff` i))
  elemseq _ = seq
