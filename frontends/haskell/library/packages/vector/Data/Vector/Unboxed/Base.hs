{-# LANGUAGE CPP, TypeFamilies, UndecidableInstances #-}

-- | Vectors whose layout depends on the type of their elements. A vector of tuples is a tuple of vectors.
module Data.Vector.Unboxed.Base (Vector (..), MVector (..), Unbox, IOVector, STVector) where

import Control.Monad.ST
import Data.Coerce (coerce)
import Data.Complex
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Identity
import Data.Int
import Data.Kind (Type)
import Data.Monoid (Alt (..))
import Data.Ord (Down (..))
import Data.Semigroup
import qualified Data.Vector.Internal.Mutable as M
import qualified Data.Vector.Generic.Class as G
import qualified Data.Vector.Internal.Packed as Packed
import Data.Word

data family MVector (s :: Type) (a :: Type)
data family Vector (a :: Type)

type IOVector = MVector RealWorld
type STVector = MVector

type instance G.Mutable Vector = MVector

class (G.Vector Vector a, M.MVector MVector a) => Unbox a

data instance MVector s (a, b) = MV_2 !(MVector s a) !(MVector s b)
data instance Vector (a, b) = V_2 !(Vector a) !(Vector b)

instance (Unbox a, Unbox b) => Unbox (a, b)

instance (Unbox a, Unbox b) => M.MVector MVector (a, b) where
  basicLength (MV_2 xs _) = M.basicLength xs
  basicUnsafeSlice i count (MV_2 xs ys) = MV_2 (M.basicUnsafeSlice i count xs) (M.basicUnsafeSlice i count ys)
  basicOverlaps (MV_2 xs ys) (MV_2 us vs) = M.basicOverlaps xs us || M.basicOverlaps ys vs
  basicUnsafeNew count = liftA2 MV_2 (M.basicUnsafeNew count) (M.basicUnsafeNew count)
  basicUnsafeRead (MV_2 xs ys) i = liftA2 (,) (M.basicUnsafeRead xs i) (M.basicUnsafeRead ys i)
  basicUnsafeWrite (MV_2 xs ys) i (x, y) = M.basicUnsafeWrite xs i x >> M.basicUnsafeWrite ys i y
  basicUnsafeCopy (MV_2 xs ys) (MV_2 us vs) = M.basicUnsafeCopy xs us >> M.basicUnsafeCopy ys vs

instance (Unbox a, Unbox b) => G.Vector Vector (a, b) where
  basicUnsafeFreeze (MV_2 xs ys) = liftA2 V_2 (G.basicUnsafeFreeze xs) (G.basicUnsafeFreeze ys)
  basicUnsafeThaw (V_2 xs ys) = liftA2 MV_2 (G.basicUnsafeThaw xs) (G.basicUnsafeThaw ys)
  basicLength (V_2 xs _) = G.basicLength xs
  basicUnsafeSlice i count (V_2 xs ys) = V_2 (G.basicUnsafeSlice i count xs) (G.basicUnsafeSlice i count ys)
  basicUnsafeIndexM (V_2 xs ys) i = liftA2 (,) (G.basicUnsafeIndexM xs i) (G.basicUnsafeIndexM ys i)

-- Elements of type T that are stored as type S, in the vectors of a module, by way of two conversions.
#define STORED_AS(Context, T, MV, V, Inner, InnerVector, S, store, load) \
  newtype instance MVector s T = MV (Inner s S); \
  newtype instance Vector T = V (InnerVector S); \
  instance Context => Unbox T; \
  instance Context => M.MVector MVector T where \
    { basicLength (MV v) = M.basicLength v \
    ; basicUnsafeSlice i count (MV v) = MV (M.basicUnsafeSlice i count v) \
    ; basicOverlaps (MV v) (MV w) = M.basicOverlaps v w \
    ; basicUnsafeNew count = fmap MV (M.basicUnsafeNew count) \
    ; basicUnsafeReplicate count x = fmap MV (M.basicUnsafeReplicate count (store x)) \
    ; basicUnsafeCopy (MV v) (MV w) = M.basicUnsafeCopy v w \
    ; basicUnsafeRead (MV v) i = fmap load (M.basicUnsafeRead v i) \
    ; basicUnsafeWrite (MV v) i x = M.basicUnsafeWrite v i (store x) }; \
  instance Context => G.Vector Vector T where \
    { basicUnsafeFreeze (MV v) = fmap V (G.basicUnsafeFreeze v) \
    ; basicUnsafeThaw (V v) = fmap MV (G.basicUnsafeThaw v) \
    ; basicLength (V v) = G.basicLength v \
    ; basicUnsafeSlice i count (V v) = V (G.basicUnsafeSlice i count v) \
    ; basicUnsafeIndexM (V v) i = fmap load (G.basicUnsafeIndexM v i) }

#define PACKED(T, MV, V) STORED_AS((), T, MV, V, Packed.MVector, Packed.Vector, T, id, id)
#define VIA(Context, T, MV, V, S, store, load) STORED_AS(Context, T, MV, V, MVector, Vector, S, store, load)

PACKED(Int, MV_Int, V_Int)
PACKED(Int8, MV_Int8, V_Int8)
PACKED(Int16, MV_Int16, V_Int16)
PACKED(Int32, MV_Int32, V_Int32)
PACKED(Int64, MV_Int64, V_Int64)
PACKED(Word, MV_Word, V_Word)
PACKED(Word8, MV_Word8, V_Word8)
PACKED(Word16, MV_Word16, V_Word16)
PACKED(Word32, MV_Word32, V_Word32)
PACKED(Word64, MV_Word64, V_Word64)
PACKED(Char, MV_Char, V_Char)
PACKED(Float, MV_Float, V_Float)
PACKED(Double, MV_Double, V_Double)
STORED_AS((), Bool, MV_Bool, V_Bool, Packed.MVector, Packed.Vector, Word8, (fromIntegral . fromEnum), (/= 0))

VIA((), (), MV_Unit, V_Unit, Bool, (const False), (const ()))
VIA((Unbox a), (Complex a), MV_Complex, V_Complex, (a, a), (\(p :+ q) -> (p, q)), (uncurry (:+)))
VIA((Unbox a, Unbox b), (Arg a b), MV_Arg, V_Arg, (a, b), (\(Arg x y) -> (x, y)), (uncurry Arg))
VIA((Unbox a, Unbox b, Unbox c), (a, b, c), MV_3, V_3, (a, (b, c)),
  (\(a, b, c) -> (a, (b, c))), (\(a, (b, c)) -> (a, b, c)))
VIA((Unbox a, Unbox b, Unbox c, Unbox d), (a, b, c, d), MV_4, V_4, (a, (b, c, d)),
  (\(a, b, c, d) -> (a, (b, c, d))), (\(a, (b, c, d)) -> (a, b, c, d)))
VIA((Unbox a, Unbox b, Unbox c, Unbox d, Unbox e), (a, b, c, d, e), MV_5, V_5, (a, (b, c, d, e)),
  (\(a, b, c, d, e) -> (a, (b, c, d, e))), (\(a, (b, c, d, e)) -> (a, b, c, d, e)))
VIA((Unbox a, Unbox b, Unbox c, Unbox d, Unbox e, Unbox f), (a, b, c, d, e, f), MV_6, V_6, (a, (b, c, d, e, f)),
  (\(a, b, c, d, e, f) -> (a, (b, c, d, e, f))), (\(a, (b, c, d, e, f)) -> (a, b, c, d, e, f)))

#define WRAPPING(S, T, MV, V) VIA((Unbox S), T, MV, V, S, coerce, coerce)

VIA((), All, MV_All, V_All, Bool, getAll, All)
VIA((), Any, MV_Any, V_Any, Bool, getAny, Any)
WRAPPING(a, (Identity a), MV_Identity, V_Identity)
WRAPPING(a, (Down a), MV_Down, V_Down)
WRAPPING(a, (Dual a), MV_Dual, V_Dual)
WRAPPING(a, (Sum a), MV_Sum, V_Sum)
WRAPPING(a, (Product a), MV_Product, V_Product)
WRAPPING(a, (Min a), MV_Min, V_Min)
WRAPPING(a, (Max a), MV_Max, V_Max)
WRAPPING(a, (First a), MV_First, V_First)
WRAPPING(a, (Last a), MV_Last, V_Last)
WRAPPING(a, (WrappedMonoid a), MV_WrappedMonoid, V_WrappedMonoid)
WRAPPING(a, (Const a b), MV_Const, V_Const)
WRAPPING((f a), (Alt f a), MV_Alt, V_Alt)
WRAPPING((f (g a)), (Compose f g a), MV_Compose, V_Compose)
