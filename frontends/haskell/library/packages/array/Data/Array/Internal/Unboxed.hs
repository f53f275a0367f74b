{-# LANGUAGE RoleAnnotations #-}
{-# LANGUAGE CPP #-}

-- | Arrays of numbers, characters and truth values, packed into bytes.
module Data.Array.Internal.Unboxed
  ( UArray (..), STUArray (..), IOUArray (..), unsafeFreezeSTUArray, unsafeThawSTUArray, runSTUArray, castSTUArray
  , castIOUArray
  ) where

import Control.Monad ((<$!>))
import Data.Array.Internal.Element
import Data.Array.Internal.Immutable
import Data.Array.Internal.Mutable
import Data.Int
import Data.Kind (Type)
import Data.Word
import Foreign.StablePtr (StablePtr)
import Hsc.Ix
import Hsc.Memory
import Hsc.Prim (Bytes, runIO)
import Hsc.ST

data UArray i (e :: Type) = UArray !i !i !Int !Bytes
type role UArray nominal nominal
data STUArray (s :: Type) i (e :: Type) = STUArray !i !i !Int !Bytes
type role STUArray nominal nominal nominal
newtype IOUArray i e = IOUArray (STUArray RealWorld i e) deriving (Eq)

instance (Ix i, Eq e, IArray UArray e) => Eq (UArray i e) where (==) = eqIArray
instance (Ix i, Ord e, IArray UArray e) => Ord (UArray i e) where compare = cmpIArray
instance (Ix i, Show i, Show e, IArray UArray e) => Show (UArray i e) where showsPrec = showsIArray
instance (Ix i, Read i, Read e, IArray UArray e) => Read (UArray i e) where readsPrec = readsIArray

instance Eq (STUArray s i e) where
  STUArray _ _ _ a == STUArray _ _ _ b = sameObject a b

unsafeFreezeSTUArray :: STUArray s i e -> ST s (UArray i e)
unsafeFreezeSTUArray (STUArray low high size bytes) = ST (UArray low high size <$!> freezeBytes bytes)

unsafeThawSTUArray :: UArray i e -> ST s (STUArray s i e)
unsafeThawSTUArray (UArray low high size bytes) = return (STUArray low high size bytes)

runSTUArray :: (forall s. ST s (STUArray s i e)) -> UArray i e
runSTUArray make = runST (make >>= unsafeFreezeSTUArray)

castSTUArray :: STUArray s i a -> ST s (STUArray s i b)
castSTUArray (STUArray low high size bytes) = return (STUArray low high size bytes)

castIOUArray :: IOUArray i a -> IO (IOUArray i b)
castIOUArray (IOUArray a) = IOUArray <$> stToIO (castSTUArray a)

allocate :: Element e => (i, i) -> Int -> Maybe e -> IO (STUArray s i e)
allocate (low, high) size initial = do
  bytes <- newElements initial size
  mapM_ (fillElements bytes) (if size == 0 then Nothing else initial)
  return $! STUArray low high size bytes

create :: (Element e, Ix i) => (i, i) -> Maybe e -> IO (STUArray s i e)
create limits = allocate limits (safeRangeSize limits)

complete :: Element e => Filling e -> STUArray RealWorld i e -> IO (UArray i e)
complete filling a@(STUArray _ _ _ bytes) =
  filling (readElement bytes) (writeElement bytes) >> stToIO (unsafeFreezeSTUArray a)
{-# INLINE complete #-}

duplicate :: UArray i e -> IO (STUArray s i e)
duplicate (UArray low high size bytes) = STUArray low high size <$!> cloneBytes bytes

inBytes :: (i -> i -> Int -> Bytes -> a) -> (i, i) -> Int -> Storage e -> Maybe a
inBytes make (low, high) size (InBytes bytes) = Just $! make low high size bytes
inBytes _ _ _ _ = Nothing

-- Programs name these instances in their own constraints, so each element type has its own.
#define MUTABLE_METHODS(WRAP, RUN) \
  { getBounds (WRAP (STUArray low high _ _)) = return (low, high) \
  ; getNumElements (WRAP (STUArray _ _ size _)) = return size \
  ; newArray limits initial = RUN (create limits (Just initial) >>= \a -> return $! WRAP a) \
  ; newArray_ limits = RUN (create limits Nothing >>= \a -> return $! WRAP a) \
  ; unsafeNewArray_ = newArray_ \
  ; unsafeRead (WRAP (STUArray _ _ _ bytes)) offset = RUN (readElement bytes offset) \
  ; unsafeWrite (WRAP (STUArray _ _ _ bytes)) offset e = RUN (writeElement bytes offset e) \
  ; getStorage convert (WRAP (STUArray _ _ _ bytes)) = RUN (convert (InBytes bytes)) \
  ; adoptStorage convert limits size storage = \
      RUN (fmap (\a -> WRAP a) . inBytes STUArray limits size <$!> convert storage) }

#define UNBOXED(TYPE) \
instance IArray UArray TYPE where \
  { bounds (UArray low high _ _) = (low, high) \
  ; numElements (UArray _ _ size _) = size \
  ; unsafeAt (UArray _ _ _ bytes) offset = indexElement bytes offset \
  ; withElement a offset use = use $! unsafeAt a offset \
  ; filled limits size initial filling = runIO (allocate limits size initial >>= complete filling) \
  ; {-# INLINE filled #-} \
  ; refilled a filling = runIO (duplicate a >>= complete filling) \
  ; {-# INLINE refilled #-} \
  ; storageOf (UArray _ _ _ bytes) = InBytes bytes \
  ; fromStorage = inBytes UArray }; \
instance MArray (STUArray s) TYPE (ST s) where MUTABLE_METHODS(, ST); \
instance MArray IOUArray TYPE IO where MUTABLE_METHODS(IOUArray, )

UNBOXED(Bool)
UNBOXED(Char)
UNBOXED(Float)
UNBOXED(Double)
UNBOXED((Ptr a))
UNBOXED((FunPtr a))
UNBOXED((StablePtr a))
UNBOXED(Int)
UNBOXED(Int8)
UNBOXED(Int16)
UNBOXED(Int32)
UNBOXED(Int64)
UNBOXED(Word)
UNBOXED(Word8)
UNBOXED(Word16)
UNBOXED(Word32)
UNBOXED(Word64)
