-- The operations on immutable vectors. The includer defines the types VECTOR and MUTABLE and the constraint HOLDS(a),
-- and imports Data.Vector.Generic.Class as G. Most go through streams or lists, which fusion removes.

infixl 9 !, !?, //
infixr 5 ++

length :: HOLDS(a) => VECTOR a -> Int
length = G.basicLength

null :: HOLDS(a) => VECTOR a -> Bool
null v = length v == 0

-- Lists

toList :: HOLDS(a) => VECTOR a -> [a]
toList v = elements v
{-# INLINE toList #-}

-- | The first elements of a list, at most so many.
fromListN :: HOLDS(a) => Int -> [a] -> VECTOR a
fromListN limit xs = stored (sequential (Just limit) (\c n -> List.foldr c n (List.take limit xs)))
{-# INLINE fromListN #-}

fromList :: HOLDS(a) => [a] -> VECTOR a
fromList xs = stored (sequential Nothing (\c n -> List.foldr c n xs))
{-# INLINE fromList #-}

convert :: (G.Vector u a, G.Vector w a) => u a -> w a
convert v = unstream (stream v)
{-# INLINE convert #-}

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
force v = stored (stream v)
{-# INLINE force #-}
reverse v = unstream (case indexable v of (count, at) -> counted count (\i -> at (count - 1 - i)))
{-# INLINE reverse #-}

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
generate count f = unstream (counted count (G.Box . f))
{-# INLINE generate #-}

iterateN :: HOLDS(a) => Int -> (a -> a) -> a -> VECTOR a
iterateN count f x = unstream (sequential (Just count) (\c n -> List.foldr c n (List.take count (iterate f x))))
{-# INLINE iterateN #-}

replicateM :: (Monad m, HOLDS(a)) => Int -> m a -> m (VECTOR a)
replicateM count action = generateM count (const action)

-- | Fills the vector in place where the monad is 'IO' or 'ST', and otherwise from a list.
generateM :: (Monad m, HOLDS(a)) => Int -> (Int -> m a) -> m (VECTOR a)
generateM count f = maybe throughList inPlace (embeddedIO (M.unsafeNew (max 0 count)))
  where
    embed = List.fromJust . embeddedIO
    inPlace allocate = allocate >>= \ !new ->
      List.forM_ [0 .. count - 1] (\i -> f i >>= embed . M.unsafeWrite new i) >> embed (unsafeFreeze new)
    throughList = collect <$> List.foldM (\done i -> (: done) <$> f i) [] [0 .. count - 1]
    collect done = create (M.unsafeNew (max 0 count) >>= \new ->
      new <$ List.zipWithM_ (M.unsafeWrite new) [count - 1, count - 2 ..] done)

unfoldr :: HOLDS(a) => (b -> Maybe (a, b)) -> b -> VECTOR a
unfoldr f seed = unstream (sequential Nothing (\c n -> List.foldr c n (List.unfoldr f seed)))
{-# INLINE unfoldr #-}

unfoldrN :: HOLDS(a) => Int -> (b -> Maybe (a, b)) -> b -> VECTOR a
unfoldrN count f seed = fromList (List.take count (List.unfoldr f seed))

unfoldrExactN :: HOLDS(a) => Int -> (b -> (a, b)) -> b -> VECTOR a
unfoldrExactN count f seed = fromListN count (List.unfoldr (Just . f) seed)

unfoldrM :: (Monad m, HOLDS(a)) => (b -> m (Maybe (a, b))) -> b -> m (VECTOR a)
unfoldrM f = go []
  where
    go done seed = f seed >>= maybe (return (fromList (List.reverse done))) (\(x, next) -> go (x : done) next)

unfoldrNM :: (Monad m, HOLDS(a)) => Int -> (b -> m (Maybe (a, b))) -> b -> m (VECTOR a)
unfoldrNM count f = unfoldrM step . (count,)
  where step (left, seed) = if left <= 0 then return Nothing else fmap (fmap (left - 1,)) <$> f seed

unfoldrExactNM :: (Monad m, HOLDS(a)) => Int -> (b -> m (a, b)) -> b -> m (VECTOR a)
unfoldrExactNM count f = unfoldrNM count (fmap Just . f)

iterateNM :: (Monad m, HOLDS(a)) => Int -> (a -> m a) -> a -> m (VECTOR a)
iterateNM count f = unfoldrExactNM count (fmap (\x -> (x, f x))) . return

-- | These make each element from those before it, and from those after it.
constructN, constructrN :: HOLDS(a) => Int -> (VECTOR a -> a) -> VECTOR a
constructN count f = constructed count [(i, M.unsafeTake i) | i <- [0 .. count - 1]] f
constructrN count f = constructed count [(i, M.unsafeDrop (i + 1)) | i <- [count - 1, count - 2 .. 0]] f

-- | Fills each place from a part that is already full.
constructed :: HOLDS(a) => Int -> (forall s. [(Int, MUTABLE s a -> MUTABLE s a)]) -> (VECTOR a -> a) -> VECTOR a
constructed count steps f = create $ M.new count >>= \new ->
  new <$ List.forM_ steps (\(i, part) -> unsafeFreeze (part new) >>= M.unsafeWrite new i . f)
{-# INLINE constructed #-}

enumFromN :: (HOLDS(a), Num a) => a -> Int -> VECTOR a
enumFromN start count = enumFromStepN start 1 count
{-# INLINE enumFromN #-}

enumFromStepN :: (HOLDS(a), Num a) => a -> a -> Int -> VECTOR a
enumFromStepN start stride count = unstream $ sequential (Just count) $ \c n ->
  let go !left !x = if left <= 0 then n else c x (go (left - 1) (x + stride)) in go count start
{-# INLINE enumFromStepN #-}

enumFromTo :: (HOLDS(a), Enum a) => a -> a -> VECTOR a
enumFromTo from to = unstream (sequential Nothing (\c n -> List.foldr c n [from .. to]))
{-# INLINE enumFromTo #-}

enumFromThenTo :: (HOLDS(a), Enum a) => a -> a -> a -> VECTOR a
enumFromThenTo from next to = unstream (sequential Nothing (\c n -> List.foldr c n [from, next .. to]))
{-# INLINE enumFromThenTo #-}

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
{-# INLINE (//) #-}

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
{-# INLINE accum #-}

backpermute, unsafeBackpermute :: (HOLDS(a), HOLDS(Int)) => VECTOR a -> VECTOR Int -> VECTOR a
backpermute !v places = zipped (fmap (List.>=> indexM v) (indexable places))
unsafeBackpermute = backpermute
{-# INLINE backpermute #-}

#include "VectorTraversals.inc"
#include "VectorFolds.inc"
