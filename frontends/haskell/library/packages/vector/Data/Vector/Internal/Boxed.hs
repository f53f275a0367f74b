{-# LANGUAGE TypeFamilies #-}

-- | Vectors of any values, evaluated or not.
module Data.Vector.Internal.Boxed (Vector, MVector) where

import Data.Kind (Type)
import qualified Data.Vector.Internal.Mutable as M
import qualified Data.Vector.Generic.Class as G
import Hsc.Memory
import Hsc.Prim
import Hsc.ST

-- | An offset, a count and an array.
data MVector (s :: Type) (a :: Type) = MVector !Int !Int !(Boxes a)

data Vector (a :: Type) = Vector !Int !Int !(Boxes a)

type instance G.Mutable Vector = MVector

uninitialised :: a
uninitialised = errorWithoutStackTrace "Data.Vector.Mutable: uninitialised element"

instance M.MVector MVector a where
  basicLength (MVector _ count _) = count
  basicUnsafeSlice i count (MVector start _ boxes) = MVector (start + i) count boxes
  basicOverlaps (MVector i m xs) (MVector j n ys) = sameObject xs ys && M.rangesOverlap i m j n
  basicUnsafeNew count = M.basicUnsafeReplicate count uninitialised
  basicUnsafeReplicate count x = ST (newBoxes count x >>= \boxes -> return $! MVector 0 count boxes)
  basicUnsafeRead (MVector start _ boxes) i = ST (readBoxes boxes (start + i))
  basicUnsafeWrite (MVector start _ boxes) i x = ST (writeBoxes boxes (start + i) x)
  basicClear vector = M.basicSet vector uninitialised
  basicUnsafeCopy (MVector to _ target) (MVector from count source) = ST (copyBoxes source from target to count)
  basicUnsafeMove = M.basicUnsafeCopy

instance G.Vector Vector a where
  basicUnsafeFreeze (MVector start count boxes) =
    ST (freezeBoxes boxes >>= \frozen -> return $! Vector start count frozen)
  basicUnsafeThaw (Vector start count boxes) = return (MVector start count boxes)
  basicLength (Vector _ count _) = count
  basicUnsafeSlice i count (Vector start _ boxes) = Vector (start + i) count boxes
  basicUnsafeIndexM (Vector start _ boxes) i = runIO (G.Box <$> readBoxes boxes (start + i))
