-- | The class of mutable arrays, and every operation on them.
module Data.Array.Internal.Mutable where

import Control.Monad (foldM, void, (<$!>), (>=>))
import Data.Array.Internal.Immutable
import Hsc.Ix
import Hsc.Memory

class Monad m => MArray a e m where
  getBounds :: Ix i => a i e -> m (i, i)
  getNumElements :: Ix i => a i e -> m Int
  unsafeRead :: Ix i => a i e -> Int -> m e
  unsafeWrite :: Ix i => a i e -> Int -> e -> m ()

  newArray :: Ix i => (i, i) -> e -> m (a i e)
  newArray limits initial = do
    a <- unsafeNewArray_ limits
    forOffsets (safeRangeSize limits) (\offset -> unsafeWrite a offset initial)
    return a

  newArray_, unsafeNewArray_ :: Ix i => (i, i) -> m (a i e)
  newArray_ limits = newArray limits undefinedMutableElement
  unsafeNewArray_ limits = newArray limits undefinedMutableElement

  -- | The array's storage as it is now, after a conversion such as copying.
  getStorage :: (Storage e -> IO (Storage e)) -> a i e -> m (Storage e)
  getStorage _ _ = return Elsewhere

  -- | An array over a conversion of some storage, if that is of the right kind.
  adoptStorage :: (Storage e -> IO (Storage e)) -> (i, i) -> Int -> Storage e -> m (Maybe (a i e))
  adoptStorage _ _ _ _ = return Nothing

undefinedMutableElement :: e
undefinedMutableElement = errorWithoutStackTrace "MArray: undefined array element"
{-# NOINLINE undefinedMutableElement #-}

withOffset :: (MArray a e m, Ix i) => a i e -> i -> (Int -> m r) -> m r
withOffset a i use = do
  limits <- getBounds a
  size <- getNumElements a
  use $! safeIndex limits size i
{-# INLINE withOffset #-}

readArray :: (MArray a e m, Ix i) => a i e -> i -> m e
readArray a i = withOffset a i (unsafeRead a)
{-# INLINE readArray #-}

writeArray :: (MArray a e m, Ix i) => a i e -> i -> e -> m ()
writeArray a i e = withOffset a i (\offset -> unsafeWrite a offset e)
{-# INLINE writeArray #-}

modifyArray, modifyArray' :: (MArray a e m, Ix i) => a i e -> i -> (e -> e) -> m ()
modifyArray a i f = withOffset a i (\offset -> unsafeRead a offset >>= unsafeWrite a offset . f)
modifyArray' a i f = withOffset a i (\offset -> unsafeRead a offset >>= \e -> unsafeWrite a offset $! f e)

-- | Makes an array, and runs an action for each of a list's first elements, on how to store in its place.
newFrom :: (MArray a e m, Ix i) => (i, i) -> [x] -> (x -> (e -> m ()) -> m ()) -> m (a i e)
newFrom limits list store = do
  a <- newArray_ limits
  size <- getNumElements a
  forFirst size list (\offset x -> store x (unsafeWrite a offset))
  return a
{-# INLINE newFrom #-}

newListArray :: (MArray a e m, Ix i) => (i, i) -> [e] -> m (a i e)
newListArray limits list = newFrom limits list (\e store -> store e)
{-# INLINE newListArray #-}

newGenArray :: (MArray a e m, Ix i) => (i, i) -> (i -> m e) -> m (a i e)
newGenArray limits f = newFrom limits (range limits) (\i store -> f i >>= store)

mapArray :: (MArray a x m, MArray a e m, Ix i) => (x -> e) -> a i x -> m (a i e)
mapArray f a = do
  limits <- getBounds a
  size <- getNumElements a
  newFrom limits [0 .. size - 1] (\offset store -> unsafeRead a offset >>= store . f)

mapIndices :: (MArray a e m, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> m (a i e)
mapIndices limits f a = newGenArray limits (readArray a . f)

foldlMArrayM' :: (MArray a e m, Ix i) => (r -> e -> m r) -> r -> a i e -> m r
foldlMArrayM' f start a =
  getNumElements a >>= \size -> foldM (\ !r offset -> unsafeRead a offset >>= f r) start [0 .. size - 1] >>= (return $!)

foldrMArrayM' :: (MArray a e m, Ix i) => (e -> r -> m r) -> r -> a i e -> m r
foldrMArrayM' f end a = getNumElements a >>= go end
  where go !result count =
          if count == 0 then return result else unsafeRead a (count - 1) >>= \e -> f e result >>= \r -> go r (count - 1)

foldlMArray' :: (MArray a e m, Ix i) => (r -> e -> r) -> r -> a i e -> m r
foldlMArray' f = foldlMArrayM' (\r e -> return (f r e))

foldrMArray' :: (MArray a e m, Ix i) => (e -> r -> r) -> r -> a i e -> m r
foldrMArray' f = foldrMArrayM' (\e r -> return (f e r))

mapMArrayM_ :: (MArray a e m, Ix i) => (e -> m b) -> a i e -> m ()
mapMArrayM_ f = foldlMArrayM' (\_ e -> void (f e)) ()

forMArrayM_ :: (MArray a e m, Ix i) => a i e -> (e -> m b) -> m ()
forMArrayM_ = flip mapMArrayM_

getElems :: (MArray a e m, Ix i) => a i e -> m [e]
getElems = foldrMArray' (:) []

getAssocs :: (MArray a e m, Ix i) => a i e -> m [(i, e)]
getAssocs a = getBounds a >>= \limits -> zip (range limits) <$> getElems a

copyStorage, freezeStorage :: Storage e -> IO (Storage e)
copyStorage (InBoxes boxes) = InBoxes <$!> sliceBoxes boxes 0 (boxesLength boxes)
copyStorage (InBytes bytes) = InBytes <$!> cloneBytes bytes
copyStorage Elsewhere = return Elsewhere
freezeStorage (InBoxes boxes) = InBoxes <$!> freezeBoxes boxes
freezeStorage (InBytes bytes) = InBytes <$!> freezeBytes bytes
freezeStorage Elsewhere = return Elsewhere

freezeWith :: (Ix i, MArray a e m, IArray b e) => (Storage e -> IO (Storage e)) -> a i e -> m (b i e)
freezeWith prepare a = do
  limits <- getBounds a
  size <- getNumElements a
  storage <- getStorage (prepare >=> freezeStorage) a
  maybe (listArray limits <$!> getElems a) (return $!) (fromStorage limits size storage)

thawWith :: (Ix i, IArray a e, MArray b e m) => (Storage e -> IO (Storage e)) -> a i e -> m (b i e)
thawWith prepare a =
  adoptStorage prepare (bounds a) (numElements a) (storageOf a) >>= maybe (newListArray (bounds a) (elems a)) return

freeze, unsafeFreeze :: (Ix i, MArray a e m, IArray b e) => a i e -> m (b i e)
freeze = freezeWith copyStorage
unsafeFreeze = freezeWith return

thaw, unsafeThaw :: (Ix i, IArray a e, MArray b e m) => a i e -> m (b i e)
thaw = thawWith copyStorage
unsafeThaw = thawWith return
