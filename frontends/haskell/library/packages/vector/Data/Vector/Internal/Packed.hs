{-# LANGUAGE TypeFamilies #-}

-- | Vectors of numbers and characters, packed into bytes.
module Data.Vector.Internal.Packed (Vector, MVector, Prim) where

import Data.Array.Internal.Element
import Data.Int
import Data.Kind (Type)
import qualified Data.Vector.Generic.Class as G
import qualified Data.Vector.Internal.Mutable as M
import Data.Word
import Hsc.Memory
import Hsc.Prim
import Hsc.ST

-- | The elements that take whole bytes.
class Element a => Prim a

instance Prim Char
instance Prim Double
instance Prim Float
instance Prim Int
instance Prim Int8
instance Prim Int16
instance Prim Int32
instance Prim Int64
instance Prim Word
instance Prim Word8
instance Prim Word16
instance Prim Word32
instance Prim Word64
instance Prim (Ptr a)

-- | An offset and a count, both in elements, and an array.
data MVector (s :: Type) (a :: Type) = MVector !Int !Int !Bytes
data Vector (a :: Type) = Vector !Int !Int !Bytes

type instance G.Mutable Vector = MVector

instance Prim a => M.MVector MVector a where
  basicLength (MVector _ count _) = count
  basicUnsafeSlice i count (MVector start _ bytes) = MVector (start + i) count bytes
  basicOverlaps (MVector i m xs) (MVector j n ys) = sameObject xs ys && M.rangesOverlap i m j n
  basicUnsafeNew count = ST (newElements ([] :: [a]) count >>= \bytes -> return $! MVector 0 count bytes)
  basicUnsafeReplicate count x = M.basicUnsafeNew count >>= \new@(MVector _ _ bytes) -> new <$ ST (fillElements bytes x)
  basicUnsafeRead (MVector start _ bytes) i = ST (readElement bytes (start + i))
  basicUnsafeWrite (MVector start _ bytes) i x = ST (writeElement bytes (start + i) x)
  basicUnsafeCopy (MVector to _ target) (MVector from count source) =
    let width = elementBytes ([] :: [a]) in ST (copyByteRange source (from * width) target (to * width) (count * width))
  basicUnsafeMove = M.basicUnsafeCopy

instance Prim a => G.Vector Vector a where
  basicUnsafeFreeze (MVector start count bytes) =
    ST (freezeBytes bytes >>= \frozen -> return $! Vector start count frozen)
  basicUnsafeThaw (Vector start count bytes) = return (MVector start count bytes)
  basicLength (Vector _ count _) = count
  basicUnsafeSlice i count (Vector start _ bytes) = Vector (start + i) count bytes
  basicUnsafeIndexM (Vector start _ bytes) i = G.Box $! indexElement bytes (start + i)
  elemseq _ = seq
