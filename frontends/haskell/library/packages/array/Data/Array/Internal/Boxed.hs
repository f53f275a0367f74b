{-# LANGUAGE RoleAnnotations #-}

-- | Arrays of any values, which they hold unevaluated.
module Data.Array.Internal.Boxed where

import Control.Monad ((<$!>))
import qualified Control.Monad.ST.Lazy as Lazy
import Data.Array.Internal.Immutable
import Data.Array.Internal.Mutable
import Data.Data ()
import Data.Foldable
import Data.Kind (Type)
import Hsc.Data
import Hsc.Ix
import Hsc.Memory
import Hsc.Prim (Boxes, runIO)
import Hsc.ST

data Array i e = Array !i !i !(Boxes e)
type role Array nominal representational
data STArray (s :: Type) i e = STArray !i !i !(Boxes e)
type role STArray nominal nominal representational
newtype IOArray i e = IOArray (STArray RealWorld i e) deriving (Eq)

undefinedElement :: e
undefinedElement = errorWithoutStackTrace "(Array.!): undefined array element"
{-# NOINLINE undefinedElement #-}

completeBoxes :: i -> i -> Filling e -> Boxes e -> IO (Array i e)
completeBoxes low high filling boxes =
  filling (readBoxes boxes) (writeBoxes boxes) >> Array low high <$!> freezeBoxes boxes
{-# INLINE completeBoxes #-}

instance IArray Array e where
  bounds (Array low high _) = (low, high)
  numElements (Array _ _ boxes) = boxesLength boxes
  unsafeAt (Array _ _ boxes) = indexBoxes boxes
  withElement (Array _ _ boxes) offset use = runIO (use <$> readBoxes boxes offset)
  filled (low, high) size initial filling =
    runIO (maybe (newBoxes size undefinedElement) (newBoxes size) initial >>= completeBoxes low high filling)
  {-# INLINE filled #-}
  refilled (Array low high boxes) filling =
    runIO (sliceBoxes boxes 0 (boxesLength boxes) >>= completeBoxes low high filling)
  {-# INLINE refilled #-}
  storageOf (Array _ _ boxes) = InBoxes boxes
  fromStorage (low, high) _ (InBoxes boxes) = Just (Array low high boxes)
  fromStorage _ _ _ = Nothing

-- | The same elements under bounds that need no constraint.
byOffset :: Array i e -> Array Int e
byOffset (Array _ _ boxes) = Array 0 (boxesLength boxes - 1) boxes

withBoundsOf :: Array i x -> Array Int e -> Array i e
withBoundsOf (Array low high _) (Array _ _ boxes) = Array low high boxes

instance Functor (Array i) where
  fmap f a = withBoundsOf a (amap f (byOffset a))

instance Foldable (Array i) where
  foldr f end = foldrArray f end . byOffset
  foldr' f end = foldrArray' f end . byOffset
  foldl f start = foldlArray f start . byOffset
  foldl' f start = foldlArray' f start . byOffset
  toList = elems . byOffset
  length = numElements . byOffset
  null a = length a == 0

instance Ix i => Traversable (Array i) where
  traverse f a = listArray (bounds a) <$> traverse f (elems a)

instance (Ix i, Eq e) => Eq (Array i e) where (==) = eqIArray
instance (Ix i, Ord e) => Ord (Array i e) where compare = cmpIArray
instance (Ix i, Show i, Show e) => Show (Array i e) where showsPrec = showsIArray
instance (Ix i, Read i, Read e) => Read (Array i e) where readsPrec = readsIArray

instance (Data i, Data e, Ix i) => Data (Array i e) where
  gfoldl apply start a = start (listArray (bounds a)) `apply` elems a
  gunfold _ _ = notAlgebraic "gunfold" . dataTypeName . constrType
  toConstr = notAlgebraic "toConstr" . dataTypeName . dataTypeOf
  dataTypeOf _ = DataType "Data.Array.Array" NoRep

instance Eq (STArray s i e) where
  STArray _ _ a == STArray _ _ b = sameObject a b

instance MArray (STArray s) e (ST s) where
  getBounds (STArray low high _) = return (low, high)
  getNumElements (STArray _ _ boxes) = return $! boxesLength boxes
  newArray (low, high) initial = ST (STArray low high <$!> newBoxes (safeRangeSize (low, high)) initial)
  unsafeRead (STArray _ _ boxes) offset = ST (readBoxes boxes offset)
  unsafeWrite (STArray _ _ boxes) offset e = ST (writeBoxes boxes offset e)
  getStorage convert (STArray _ _ boxes) = ST (convert (InBoxes boxes))
  adoptStorage convert (low, high) _ storage = ST (adopt <$!> convert storage)
    where
      adopt (InBoxes boxes) = Just (STArray low high boxes)
      adopt _ = Nothing

instance MArray (STArray s) e (Lazy.ST s) where
  getBounds = Lazy.strictToLazyST . getBounds
  getNumElements = Lazy.strictToLazyST . getNumElements
  newArray limits = Lazy.strictToLazyST . newArray limits
  unsafeRead a = Lazy.strictToLazyST . unsafeRead a
  unsafeWrite a offset = Lazy.strictToLazyST . unsafeWrite a offset

instance MArray IOArray e IO where
  getBounds (IOArray a) = stToIO (getBounds a)
  getNumElements (IOArray a) = stToIO (getNumElements a)
  newArray limits initial = stToIO (IOArray <$!> newArray limits initial)
  unsafeRead (IOArray a) offset = stToIO (unsafeRead a offset)
  unsafeWrite (IOArray a) offset e = stToIO (unsafeWrite a offset e)
  getStorage convert (IOArray a) = stToIO (getStorage convert a)
  adoptStorage convert limits size storage = stToIO (fmap IOArray <$!> adoptStorage convert limits size storage)

unsafeFreezeSTArray :: STArray s i e -> ST s (Array i e)
unsafeFreezeSTArray (STArray low high boxes) = ST (Array low high <$!> freezeBoxes boxes)

unsafeThawSTArray :: Array i e -> ST s (STArray s i e)
unsafeThawSTArray (Array low high boxes) = return (STArray low high boxes)

runSTArray :: (forall s. ST s (STArray s i e)) -> Array i e
runSTArray create = runST (create >>= unsafeFreezeSTArray)
