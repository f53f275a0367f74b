{-# LANGUAGE TypeFamilies #-}

-- | Vectors of numbers, characters and truth values, packed into bytes.
module Data.Vector.Internal.Packed (Vector, MVector) where

import Data.Array.Internal.Element
import Data.Kind (Type)
import qualified Data.Vector.Generic.Base as M
import qualified Data.Vector.Generic.Class as G
import Hsc.Memory
import Hsc.Prim
import Hsc.ST

-- | An offset and a count, both in elements, and an array.
data MVector (s :: Type) (a :: Type) = MVector !Int !Int !Bytes

data Vector (a :: Type) = Vector !Int !Int !Bytes

type instance G.Mutable Vector = MVector

instance Element a => M.MVector MVector a where
  basicLength (MVector _ count _) = count
  basicUnsafeSlice i count (MVector start _ bytes) = MVector (start + i) count bytes
  basicOverlaps (MVector i m xs) (MVector j n ys) = sameObject xs ys && M.rangesOverlap i m j n
  basicUnsafeNew count = ST (newElements ([] :: [a]) count >>= \bytes -> return $! MVector 0 count bytes)
  basicUnsafeReplicate count x = M.basicUnsafeNew count >>= \new@(MVector _ _ bytes) -> new <$ ST (fillElements bytes x)
  basicUnsafeRead (MVector start _ bytes) i = ST (readElement bytes (start + i))
  basicUnsafeWrite (MVector start _ bytes) i x = ST (writeElement bytes (start + i) x)

instance Element a => G.Vector Vector a where
  basicUnsafeFreeze (MVector start count bytes) =
    ST (freezeBytes bytes >>= \frozen -> return $! Vector start count frozen)
  basicUnsafeThaw (Vector start count bytes) = return (MVector start count bytes)
  basicLength (Vector _ count _) = count
  basicUnsafeSlice i count (Vector start _ bytes) = Vector (start + i) count bytes
  basicUnsafeIndexM (Vector start _ bytes) i = G.Box $! indexElement bytes (start + i)
  elemseq _ = seq
