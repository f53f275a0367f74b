-- | The class of immutable arrays, and every operation on them.
module Data.Array.Internal.Immutable where

import Control.Monad ((>=>))
import Hsc.Base (build)
import Hsc.Ix
import Hsc.Memory (newBoxes, readBoxes, writeBoxes)
import Hsc.Prim (Boxes, Bytes, runIO)

infixl 9 !, !?, //

-- | Where an array keeps its elements. Arrays of one kind of storage can be converted without a loop.
data Storage e = InBoxes !(Boxes e) | InBytes !Bytes | Elsewhere

-- | Fills a new array, given how to read and write it by offset.
type Filling e = (Int -> IO e) -> (Int -> e -> IO ()) -> IO ()

-- | The library's instances define 'filled'. A program's own cannot see it, and define 'unsafeArray'.
class IArray a e where
  {-# MINIMAL bounds, numElements, unsafeAt, (unsafeArray | filled) #-}
  bounds :: Ix i => a i e -> (i, i)
  numElements :: Ix i => a i e -> Int
  unsafeAt :: Ix i => a i e -> Int -> e

  unsafeArray :: Ix i => (i, i) -> [(Int, e)] -> a i e
  unsafeArray limits pairs = sized limits Nothing (\_ -> storing id pairs)

  unsafeReplace :: Ix i => a i e -> [(Int, e)] -> a i e
  unsafeReplace a pairs = refilled a (storing id pairs)

  unsafeAccum :: Ix i => (e -> x -> e) -> a i e -> [(Int, x)] -> a i e
  unsafeAccum combine a pairs = refilled a (accumulating id combine pairs)

  unsafeAccumArray :: Ix i => (e -> x -> e) -> e -> (i, i) -> [(Int, x)] -> a i e
  unsafeAccumArray combine initial limits pairs = sized limits (Just initial) (\_ -> accumulating id combine pairs)

  -- | Fetches an element now, without evaluating it, so that no thunk holds on to the array.
  withElement :: Ix i => a i e -> Int -> (e -> r) -> r
  withElement a offset use = use (unsafeAt a offset)

  -- | An array of given bounds and size, whose elements start as a value if one is given.
  filled :: Ix i => (i, i) -> Int -> Maybe e -> Filling e -> a i e
  filled limits size initial filling = unsafeArray limits (outcomeOf size initial filling)

  -- | A changed copy.
  refilled :: Ix i => a i e -> Filling e -> a i e
  refilled a filling = filled (bounds a) (numElements a) Nothing $ \fetch write ->
    forOffsets (numElements a) (\offset -> withElement a offset (write offset)) >> filling fetch write

  storageOf :: a i e -> Storage e
  storageOf _ = Elsewhere

  fromStorage :: (i, i) -> Int -> Storage e -> Maybe (a i e)
  fromStorage _ _ _ = Nothing

safeRangeSize :: Ix i => (i, i) -> Int
safeRangeSize limits = let size = rangeSize limits in if size < 0 then negativeRangeSize else size

negativeRangeSize :: a
negativeRangeSize = errorWithoutStackTrace "Negative range size"
{-# NOINLINE negativeRangeSize #-}

safeIndex :: Ix i => (i, i) -> Int -> i -> Int
safeIndex = arrayOffset

-- | Runs an action on each offset and element of a list, until either runs out.
forFirst :: Monad m => Int -> [e] -> (Int -> e -> m ()) -> m ()
forFirst size list action = if size == 0 then return () else foldr visit (\_ -> return ()) list 0
  where visit e next = \ !offset -> action offset e >> if offset + 1 == size then return () else next (offset + 1)
{-# INLINE forFirst #-}

forOffsets :: Monad m => Int -> (Int -> m ()) -> m ()
forOffsets size action = go 0
  where go !offset = if offset >= size then return () else action offset >> go (offset + 1)
{-# INLINE forOffsets #-}

storing :: (i -> Int) -> [(i, e)] -> Filling e
storing offsetOf pairs _ write = mapM_ (\(i, e) -> let !offset = offsetOf i in write offset e) pairs
{-# INLINE storing #-}

accumulating :: (i -> Int) -> (e -> x -> e) -> [(i, x)] -> Filling e
accumulating offsetOf combine pairs fetch write = mapM_ include pairs
  where include (i, x) = let !offset = offsetOf i in fetch offset >>= \old -> write offset $! combine old x
{-# INLINE accumulating #-}

-- | Makes an array, given how to fill it from its size.
sized :: (IArray a e, Ix i) => (i, i) -> Maybe e -> (Int -> Filling e) -> a i e
sized (low, high) initial filling =
  let !size = safeRangeSize (low, high) in filled (low, high) size initial (filling size)
{-# INLINE sized #-}

array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits pairs = sized limits Nothing (\size -> storing (safeIndex limits size) pairs)
{-# INLINE array #-}

listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits list = sized limits Nothing (\size _ write -> forFirst size list write)
{-# INLINE listArray #-}

genArray :: (IArray a e, Ix i) => (i, i) -> (i -> e) -> a i e
genArray limits f = listArray limits (map f (range limits))

accumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> a i e
accumArray combine initial limits pairs =
  sized limits (Just initial) (\size -> accumulating (safeIndex limits size) combine pairs)
{-# INLINE accumArray #-}

offsetIn :: (IArray a e, Ix i) => a i e -> i -> Int
offsetIn a = safeIndex (bounds a) (numElements a)
{-# INLINE offsetIn #-}

(!) :: (IArray a e, Ix i) => a i e -> i -> e
a ! i = unsafeAt a (offsetIn a i)
{-# INLINE (!) #-}

(!?) :: (IArray a e, Ix i) => a i e -> i -> Maybe e
a !? i = if inRange (bounds a) i then withElement a (offsetIn a i) Just else Nothing

(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
a // pairs = refilled a (storing (offsetIn a) pairs)
{-# INLINE (//) #-}

accum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(i, x)] -> a i e
accum combine a pairs = refilled a (accumulating (offsetIn a) combine pairs)
{-# INLINE accum #-}

-- | The offsets that have an element after a filling, with those elements.
outcomeOf :: Int -> Maybe e -> Filling e -> [(Int, e)]
outcomeOf size initial filling = runIO $ do
  slots <- newBoxes size initial
  let fetch = readBoxes slots >=> maybe (fail "undefined array element") return
  filling fetch (\offset -> writeBoxes slots offset . Just)
  found <- mapM (readBoxes slots) [0 .. size - 1]
  return [(offset, e) | (offset, Just e) <- zip [0 ..] found]

indices :: (IArray a e, Ix i) => a i e -> [i]
indices a = range (bounds a)
{-# INLINE indices #-}

elems :: (IArray a e, Ix i) => a i e -> [e]
elems a = build (\cons nil -> foldrArray cons nil a)
{-# INLINE elems #-}

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs a = build $ \cons nil ->
  foldr (\i next !offset ->
    withElement a (within offset) (\e -> cons (i, e) (next (offset + 1)))) (const nil) (indices a) 0
  where within offset = if offset < numElements a then offset else badOffset offset (numElements a)
{-# INLINE assocs #-}

amap :: (IArray a x, IArray a e, Ix i) => (x -> e) -> a i x -> a i e
amap f a =
  filled (bounds a) size Nothing (\_ write -> forOffsets size (\offset -> withElement a offset (write offset . f)))
  where size = numElements a

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f a = genArray limits (\i -> a ! f i)

foldrArray, foldrArray' :: (IArray a e, Ix i) => (e -> r -> r) -> r -> a i e -> r
foldrArray f end a = go 0
  where go !offset = if offset >= numElements a then end else withElement a offset (\e -> f e (go (offset + 1)))
{-# INLINE foldrArray #-}
foldrArray' f end a = go (numElements a - 1) end
  where go !offset !result = if offset < 0 then result else withElement a offset (\e -> go (offset - 1) (f e result))

foldlArray, foldlArray' :: (IArray a e, Ix i) => (r -> e -> r) -> r -> a i e -> r
foldlArray f start a = go (numElements a - 1)
  where go !offset = if offset < 0 then start else withElement a offset (f (go (offset - 1)))
foldlArray' f start a = go 0 start
  where go !offset !result =
          if offset >= numElements a then result else withElement a offset (go (offset + 1) . f result)

traverseArray_ :: (IArray a e, Ix i, Applicative f) => (e -> f b) -> a i e -> f ()
traverseArray_ f = foldrArray (\e rest -> f e *> rest) (pure ())

forArray_ :: (IArray a e, Ix i, Applicative f) => a i e -> (e -> f b) -> f ()
forArray_ = flip traverseArray_

eqIArray :: (IArray a e, Ix i, Eq e) => a i e -> a i e -> Bool
eqIArray a b
  | numElements a == 0 = numElements b == 0
  | otherwise =
      bounds a == bounds b && and [unsafeAt a offset == unsafeAt b offset | offset <- [0 .. numElements a - 1]]

cmpIArray :: (IArray a e, Ix i, Ord e) => a i e -> a i e -> Ordering
cmpIArray a b
  | bounds a == bounds b =
      foldr (\offset rest -> compare (unsafeAt a offset) (unsafeAt b offset) <> rest) EQ [0 .. numElements a - 1]
  | otherwise = compare (assocs a) (assocs b)

showsIArray :: (IArray a e, Ix i, Show i, Show e) => Int -> a i e -> ShowS
showsIArray precedence a =
  showParen (precedence > 10) (showString "array " . shows (bounds a) . showChar ' ' . shows (assocs a))

readsIArray :: (IArray a e, Ix i, Read i, Read e) => Int -> ReadS (a i e)
readsIArray precedence = readParen (precedence > 10) $ \text ->
  [(array limits pairs, end)
    | ("array", next) <- lex text, (limits, rest) <- readsPrec 11 next, (pairs, end) <- readsPrec 11 rest]
