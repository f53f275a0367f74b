-- The operations on immutable vectors. The includer defines the types VECTOR and MUTABLE and the constraint HOLDS(a),
-- and imports Data.Vector.Generic.Class as G. Most go through lists, which fusion removes.

infixl 9 !, !?, //
infixr 5 ++

length :: HOLDS(a) => VECTOR a -> Int
length = G.basicLength

null :: HOLDS(a) => VECTOR a -> Bool
null v = length v == 0

-- Lists

toList, backwards :: HOLDS(a) => VECTOR a -> [a]
toList v = build (\c n ->
  let go !i = if i >= length v then n else case G.basicUnsafeIndexM v i of G.Box x -> c x (go (i + 1)) in go 0)
backwards v = build (\c n ->
  let go !i = if i < 0 then n else case G.basicUnsafeIndexM v i of G.Box x -> c x (go (i - 1)) in go (length v - 1))
{-# INLINE toList #-}
{-# INLINE backwards #-}

-- | The first elements of a list, at most so many.
fromListN :: HOLDS(a) => Int -> [a] -> VECTOR a
fromListN limit xs = create $ M.unsafeNew (max 0 limit) >>= \ !new ->
  let put x continue !i = M.unsafeWrite new i x >> if i + 1 >= limit then return new else continue (i + 1)
   in if limit <= 0 then return new else List.foldr put (\ !count -> return (M.unsafeTake count new)) xs 0
{-# INLINE fromListN #-}

fromList :: HOLDS(a) => [a] -> VECTOR a
fromList xs = create $ M.unsafeNew 4 >>= \first ->
  let put x continue !new !i = do
        roomy <- if i < M.length new then return new else M.unsafeGrow new i
        M.unsafeWrite roomy i x >> continue roomy (i + 1)
   in List.foldr put (\ !new !count -> return (M.unsafeTake count new)) xs first 0
{-# INLINE fromList #-}

convert :: (G.Vector u a, G.Vector w a) => u a -> w a
convert v = runST $
  M.generateM (G.basicLength v) (\i -> case G.basicUnsafeIndexM v i of G.Box x -> return x) >>= G.basicUnsafeFreeze

-- Mutation

createT :: (Traversable f, HOLDS(a)) => (forall s. ST s (f (MUTABLE s a))) -> f (VECTOR a)
createT fill = runST (fill >>= traverse G.basicUnsafeFreeze)

create :: HOLDS(a) => (forall s. ST s (MUTABLE s a)) -> VECTOR a
create fill = runST (fill >>= G.basicUnsafeFreeze)
{-# INLINE create #-}

modify :: HOLDS(a) => (forall s. MUTABLE s a -> ST s ()) -> VECTOR a -> VECTOR a
modify change v = create (thaw v >>= \new -> new <$ change new)
{-# INLINE modify #-}

freeze, unsafeFreeze :: (PrimMonad m, HOLDS(a)) => MUTABLE (PrimState m) a -> m (VECTOR a)
freeze mutable = M.clone mutable >>= unsafeFreeze
unsafeFreeze mutable = stToPrim (G.basicUnsafeFreeze mutable)

thaw, unsafeThaw :: (PrimMonad m, HOLDS(a)) => VECTOR a -> m (MUTABLE (PrimState m) a)
thaw v = M.unsafeNew (length v) >>= \new -> new <$ unsafeCopy new v
unsafeThaw v = stToPrim (G.basicUnsafeThaw v)

copy, unsafeCopy :: (PrimMonad m, HOLDS(a)) => MUTABLE (PrimState m) a -> VECTOR a -> m ()
copy target v = checkSameLength (M.length target) (length v) (unsafeCopy target v)
unsafeCopy target v = stToPrim (G.basicUnsafeCopy target v)

-- Elements and slices

(!), unsafeIndex :: HOLDS(a) => VECTOR a -> Int -> a
v ! i = checkIndex i (length v) (unsafeIndex v i)
unsafeIndex v i = G.unBox (G.basicUnsafeIndexM v i)

(!?) :: HOLDS(a) => VECTOR a -> Int -> Maybe a
v !? i = if i >= 0 && i < length v then unsafeIndexM v i else Nothing

head, last, unsafeHead, unsafeLast :: HOLDS(a) => VECTOR a -> a
head v = v ! 0
last v = v ! (length v - 1)
unsafeHead v = unsafeIndex v 0
unsafeLast v = unsafeIndex v (length v - 1)

indexM, unsafeIndexM :: (Monad m, HOLDS(a)) => VECTOR a -> Int -> m a
indexM v i = checkIndex i (length v) (unsafeIndexM v i)
unsafeIndexM v i = case G.basicUnsafeIndexM v i of G.Box x -> return x

headM, lastM, unsafeHeadM, unsafeLastM :: (Monad m, HOLDS(a)) => VECTOR a -> m a
unsafeHeadM = headM
unsafeLastM = lastM
headM v = indexM v 0
lastM v = indexM v (length v - 1)

slice, unsafeSlice :: HOLDS(a) => Int -> Int -> VECTOR a -> VECTOR a
slice i count v = checkSlice i count (length v) (unsafeSlice i count v)
unsafeSlice = G.basicUnsafeSlice

init, tail, unsafeInit, unsafeTail, force, reverse :: HOLDS(a) => VECTOR a -> VECTOR a
init v = slice 0 (length v - 1) v
tail v = slice 1 (length v - 1) v
unsafeInit v = unsafeTake (length v - 1) v
unsafeTail = unsafeDrop 1
force v = create (thaw v)
reverse v = fromListN (length v) (backwards v)

take, drop, unsafeTake, unsafeDrop :: HOLDS(a) => Int -> VECTOR a -> VECTOR a
take count v = unsafeTake (max 0 (min (length v) count)) v
drop count v = unsafeDrop (max 0 (min (length v) count)) v
unsafeTake = unsafeSlice 0
unsafeDrop count v = unsafeSlice count (length v - count) v

splitAt :: HOLDS(a) => Int -> VECTOR a -> (VECTOR a, VECTOR a)
splitAt count v = (take count v, drop count v)

uncons :: HOLDS(a) => VECTOR a -> Maybe (a, VECTOR a)
uncons v = fmap (, unsafeTail v) (v !? 0)

unsnoc :: HOLDS(a) => VECTOR a -> Maybe (VECTOR a, a)
unsnoc v = fmap (unsafeInit v,) (v !? (length v - 1))

-- Construction

empty :: HOLDS(a) => VECTOR a
empty = create (M.unsafeNew 0)

singleton :: HOLDS(a) => a -> VECTOR a
singleton = replicate 1

replicate :: HOLDS(a) => Int -> a -> VECTOR a
replicate count x = create (M.replicate count x)

generate :: HOLDS(a) => Int -> (Int -> a) -> VECTOR a
generate count f = create (M.generate count f)

iterateN :: HOLDS(a) => Int -> (a -> a) -> a -> VECTOR a
iterateN count f x = fromListN count (iterate f x)

replicateM :: (Monad m, HOLDS(a)) => Int -> m a -> m (VECTOR a)
replicateM count action = generateM count (const action)

generateM :: (Monad m, HOLDS(a)) => Int -> (Int -> m a) -> m (VECTOR a)
generateM count f = collect <$> List.foldM (\done i -> (: done) <$> f i) [] [0 .. count - 1]
  where
    collect done = create (M.unsafeNew (max 0 count) >>= \new ->
      new <$ List.zipWithM_ (flip (M.unsafeWrite new)) done [count - 1, count - 2 ..])

unfoldr :: HOLDS(a) => (b -> Maybe (a, b)) -> b -> VECTOR a
unfoldr f seed = fromList (List.unfoldr f seed)

unfoldrN :: HOLDS(a) => Int -> (b -> Maybe (a, b)) -> b -> VECTOR a
unfoldrN count f seed = fromList (List.take count (List.unfoldr f seed))

unfoldrExactN :: HOLDS(a) => Int -> (b -> (a, b)) -> b -> VECTOR a
unfoldrExactN count f seed = fromListN count (List.unfoldr (Just . f) seed)

unfoldrM :: (Monad m, HOLDS(a)) => (b -> m (Maybe (a, b))) -> b -> m (VECTOR a)
unfoldrM f = go []
  where
    go done seed = f seed >>= maybe (return (fromList (List.reverse done))) (\(x, next) -> go (x : done) next)

-- | Makes each element from those before it.
unfoldrNM :: (Monad m, HOLDS(a)) => Int -> (b -> m (Maybe (a, b))) -> b -> m (VECTOR a)
unfoldrNM count f = unfoldrM step . (count,)
  where step (left, seed) = if left <= 0 then return Nothing else fmap (fmap (left - 1,)) <$> f seed

unfoldrExactNM :: (Monad m, HOLDS(a)) => Int -> (b -> m (a, b)) -> b -> m (VECTOR a)
unfoldrExactNM count f = unfoldrNM count (fmap Just . f)

iterateNM :: (Monad m, HOLDS(a)) => Int -> (a -> m a) -> a -> m (VECTOR a)
iterateNM count f = unfoldrExactNM count (fmap (\x -> (x, f x))) . return

constructN :: HOLDS(a) => Int -> (VECTOR a -> a) -> VECTOR a
constructN count f = create $ M.new count >>= \new ->
  new <$ List.forM_ [0 .. count - 1] (\i -> unsafeFreeze (M.unsafeTake i new) >>= M.unsafeWrite new i . f)

enumFromN :: (HOLDS(a), Num a) => a -> Int -> VECTOR a
enumFromN start = enumFromStepN start 1

enumFromStepN :: (HOLDS(a), Num a) => a -> a -> Int -> VECTOR a
enumFromStepN start stride count = fromListN count (List.iterate' (+ stride) start)

enumFromTo :: (HOLDS(a), Enum a) => a -> a -> VECTOR a
enumFromTo from to = fromList [from .. to]

enumFromThenTo :: (HOLDS(a), Enum a) => a -> a -> a -> VECTOR a
enumFromThenTo from next to = fromList [from, next .. to]

cons :: HOLDS(a) => a -> VECTOR a -> VECTOR a
cons x v = singleton x ++ v

snoc :: HOLDS(a) => VECTOR a -> a -> VECTOR a
snoc v x = v ++ singleton x

(++) :: HOLDS(a) => VECTOR a -> VECTOR a -> VECTOR a
v ++ w = concat [v, w]

concat :: HOLDS(a) => [VECTOR a] -> VECTOR a
concat parts = create $ M.unsafeNew (List.sum (List.map length parts)) >>= \new ->
  new <$ List.foldM_ (\at part -> at + length part <$ unsafeCopy (M.unsafeSlice at (length part) new) part) 0 parts

-- Updates

(//), unsafeUpd :: HOLDS(a) => VECTOR a -> [(Int, a)] -> VECTOR a
v // changes = modify (\new -> List.mapM_ (\(i, x) -> M.write new i x) changes) v
unsafeUpd = (//)

update_, unsafeUpdate_ :: (HOLDS(a), HOLDS(Int)) => VECTOR a -> VECTOR Int -> VECTOR a -> VECTOR a
unsafeUpdate_ = update_
update_ v places values = v // List.zip (toList places) (toList values)

accumulate_, unsafeAccumulate_
  :: (HOLDS(a), HOLDS(Int), HOLDS(b)) => (a -> b -> a) -> VECTOR a -> VECTOR Int -> VECTOR b -> VECTOR a
accumulate_ f v places values = accum f v (List.zip (toList places) (toList values))
unsafeAccumulate_ = accumulate_

accum, unsafeAccum :: HOLDS(a) => (a -> b -> a) -> VECTOR a -> [(Int, b)] -> VECTOR a
unsafeAccum = accum
accum f v changes = modify (\new -> List.mapM_ (\(i, x) -> M.modify new (`f` x) i) changes) v

backpermute, unsafeBackpermute :: (HOLDS(a), HOLDS(Int)) => VECTOR a -> VECTOR Int -> VECTOR a
backpermute v places = fromListN (length places) [x | i <- toList places, x <- indexM v i]
unsafeBackpermute = backpermute

#include "VectorTraversals.inc"
