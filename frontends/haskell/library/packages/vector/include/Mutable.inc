-- The operations on mutable vectors. The includer defines the type MUTABLE and the constraint STORES(a), and imports
-- Data.Vector.Internal.Mutable.

length :: STORES(a) => MUTABLE s a -> Int
length = basicLength

null :: STORES(a) => MUTABLE s a -> Bool
null vector = length vector == 0

slice, unsafeSlice :: STORES(a) => Int -> Int -> MUTABLE s a -> MUTABLE s a
slice i count vector = checkSlice i count (length vector) (unsafeSlice i count vector)
unsafeSlice = basicUnsafeSlice

init, tail, unsafeInit, unsafeTail :: STORES(a) => MUTABLE s a -> MUTABLE s a
init vector = slice 0 (length vector - 1) vector
tail vector = slice 1 (length vector - 1) vector
unsafeInit = init
unsafeTail = tail

take, drop, unsafeTake, unsafeDrop :: STORES(a) => Int -> MUTABLE s a -> MUTABLE s a
take count vector = unsafeTake (max 0 (min (length vector) count)) vector
drop count vector = unsafeDrop (max 0 (min (length vector) count)) vector
unsafeTake = unsafeSlice 0
unsafeDrop count vector = unsafeSlice count (length vector - count) vector

splitAt :: STORES(a) => Int -> MUTABLE s a -> (MUTABLE s a, MUTABLE s a)
splitAt count vector = (take count vector, drop count vector)

overlaps :: STORES(a) => MUTABLE s a -> MUTABLE s a -> Bool
overlaps = basicOverlaps

#define IN_MONAD(a) (PrimMonad m, STORES(a))
#define OF(a) MUTABLE (PrimState m) a

new, unsafeNew :: IN_MONAD(a) => Int -> m (OF(a))
new count = stToPrim (if count < 0 then negativeLength count else basicUnsafeNew count >>= \v -> v <$ basicInitialize v)
unsafeNew count = stToPrim (basicUnsafeNew count)

replicate :: IN_MONAD(a) => Int -> a -> m (OF(a))
replicate count x = stToPrim (basicUnsafeReplicate (max 0 count) x)

replicateM :: IN_MONAD(a) => Int -> m a -> m (OF(a))
replicateM count action = generateM count (const action)

generate :: IN_MONAD(a) => Int -> (Int -> a) -> m (OF(a))
generate count f = generateM count (return . f)

generateM :: IN_MONAD(a) => Int -> (Int -> m a) -> m (OF(a))
generateM count f = unsafeNew (max 0 count) >>= \v -> v <$ List.forM_ [0 .. count - 1] (\i -> f i >>= unsafeWrite v i)

clone :: IN_MONAD(a) => OF(a) -> m (OF(a))
clone vector = unsafeGrow vector 0

grow, unsafeGrow :: IN_MONAD(a) => OF(a) -> Int -> m (OF(a))
grow vector extra
  | extra < 0 = negativeLength extra
  | otherwise = stToPrim (basicUnsafeGrow vector extra >>= \v -> v <$ basicInitialize (unsafeDrop (length vector) v))
unsafeGrow vector extra = stToPrim (basicUnsafeGrow vector extra)

clear, reverse :: IN_MONAD(a) => OF(a) -> m ()
clear vector = stToPrim (basicClear vector)
reverse vector = List.forM_ [0 .. length vector `quot` 2 - 1] (\i -> unsafeSwap vector i (length vector - 1 - i))

read, unsafeRead :: IN_MONAD(a) => OF(a) -> Int -> m a
read vector i = stToPrim (return () >>= \_ -> checkIndex i (length vector) (basicUnsafeRead vector i))
unsafeRead vector i = stToPrim (basicUnsafeRead vector i)

readMaybe :: IN_MONAD(a) => OF(a) -> Int -> m (Maybe a)
readMaybe vector i = if i >= 0 && i < length vector then Just <$> unsafeRead vector i else return Nothing

write, unsafeWrite :: IN_MONAD(a) => OF(a) -> Int -> a -> m ()
write vector i x = stToPrim (return () >>= \_ -> checkIndex i (length vector) (basicUnsafeWrite vector i x))
unsafeWrite vector i x = stToPrim (basicUnsafeWrite vector i x)

modify, unsafeModify :: IN_MONAD(a) => OF(a) -> (a -> a) -> Int -> m ()
modify vector f = modifyM vector (return . f)
unsafeModify vector f = unsafeModifyM vector (return . f)

modifyM, unsafeModifyM :: IN_MONAD(a) => OF(a) -> (a -> m a) -> Int -> m ()
modifyM vector f i = read vector i >>= f >>= unsafeWrite vector i
unsafeModifyM vector f i = unsafeRead vector i >>= f >>= unsafeWrite vector i

swap, unsafeSwap :: IN_MONAD(a) => OF(a) -> Int -> Int -> m ()
swap vector i j = read vector i >>= exchange vector j >>= unsafeWrite vector i
unsafeSwap vector i j = unsafeRead vector i >>= unsafeExchange vector j >>= unsafeWrite vector i

exchange, unsafeExchange :: IN_MONAD(a) => OF(a) -> Int -> a -> m a
exchange vector i x = read vector i >>= \old -> old <$ unsafeWrite vector i x
unsafeExchange vector i x = unsafeRead vector i >>= \old -> old <$ unsafeWrite vector i x

set :: IN_MONAD(a) => OF(a) -> a -> m ()
set vector x = stToPrim (basicSet vector x)

copy, move, unsafeCopy, unsafeMove :: IN_MONAD(a) => OF(a) -> OF(a) -> m ()
copy target source
  | overlaps target source = errorWithoutStackTrace "overlapping vectors"
  | otherwise = checkSameLength (length target) (length source) (unsafeCopy target source)
move target source = checkSameLength (length target) (length source) (unsafeMove target source)
unsafeCopy target source = stToPrim (basicUnsafeCopy target source)
unsafeMove target source = stToPrim (basicUnsafeMove target source)

ifoldM, ifoldM' :: IN_MONAD(a) => (b -> Int -> a -> m b) -> b -> OF(a) -> m b
ifoldM f start vector = List.foldlM (\acc i -> unsafeRead vector i >>= f acc i) start [0 .. length vector - 1]
ifoldM' f = ifoldM (\ !acc -> f acc)

foldM, foldM' :: IN_MONAD(a) => (b -> a -> m b) -> b -> OF(a) -> m b
foldM f = ifoldM (\acc _ -> f acc)
foldM' f = ifoldM' (\acc _ -> f acc)

ifoldl, ifoldl' :: IN_MONAD(a) => (b -> Int -> a -> b) -> b -> OF(a) -> m b
ifoldl f = ifoldM (\acc i x -> return (f acc i x))
ifoldl' f = ifoldM (\acc i x -> return $! f acc i x)

foldl, foldl' :: IN_MONAD(a) => (b -> a -> b) -> b -> OF(a) -> m b
foldl f = ifoldl (\acc _ -> f acc)
foldl' f = ifoldl' (\acc _ -> f acc)

foldr, foldr' :: IN_MONAD(a) => (a -> b -> b) -> b -> OF(a) -> m b
foldr = ifoldr . const
foldr' = ifoldr' . const

ifoldrM, ifoldrM' :: IN_MONAD(a) => (Int -> a -> b -> m b) -> b -> OF(a) -> m b
ifoldrM f end vector =
  List.foldlM (\acc i -> unsafeRead vector i >>= \x -> f i x acc) end [length vector - 1, length vector - 2 .. 0]
ifoldrM' f = ifoldrM (\i x !acc -> f i x acc)

foldrM, foldrM' :: IN_MONAD(a) => (a -> b -> m b) -> b -> OF(a) -> m b
foldrM = ifoldrM . const
foldrM' = ifoldrM' . const

ifoldr, ifoldr' :: IN_MONAD(a) => (Int -> a -> b -> b) -> b -> OF(a) -> m b
ifoldr f = ifoldrM (\i x acc -> return (f i x acc))
ifoldr' f = ifoldrM (\i x acc -> return $! f i x acc)

imapM_ :: IN_MONAD(a) => (Int -> a -> m b) -> OF(a) -> m ()
imapM_ f = ifoldM (\_ i x -> () <$ f i x) ()

mapM_ :: IN_MONAD(a) => (a -> m b) -> OF(a) -> m ()
mapM_ = imapM_ . const

forM_ :: IN_MONAD(a) => OF(a) -> (a -> m b) -> m ()
forM_ = flip mapM_

iforM_ :: IN_MONAD(a) => OF(a) -> (Int -> a -> m b) -> m ()
iforM_ = flip imapM_

-- | These step to the next or the previous arrangement in lexicographic order, if there is one.
nextPermutation, prevPermutation :: (Ord a, IN_MONAD(a)) => OF(a) -> m Bool
nextPermutation = nextPermutationBy compare
prevPermutation = prevPermutationBy compare

nextPermutationBy, prevPermutationBy :: IN_MONAD(a) => (a -> a -> Ordering) -> OF(a) -> m Bool
prevPermutationBy order = nextPermutationBy (flip order)
nextPermutationBy order vector = lastWhere (\i -> i `precedes` (i + 1)) (length vector - 2) >>= advance
  where
    precedes i j = (== LT) <$> liftA2 order (unsafeRead vector i) (unsafeRead vector j)
    lastWhere test i =
      if i < 0 then return i else test i >>= \found -> if found then return i else lastWhere test (i - 1)
    advance pivot
      | pivot < 0 = return False
      | otherwise = do
          lastWhere (precedes pivot) (length vector - 1) >>= unsafeSwap vector pivot
          True <$ reverse (unsafeDrop (pivot + 1) vector)
