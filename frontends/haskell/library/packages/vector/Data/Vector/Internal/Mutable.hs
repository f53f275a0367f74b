{-# LANGUAGE TypeFamilies #-}

-- | What a kind of vector must provide. None of the methods checks its bounds.
module Data.Vector.Internal.Mutable where

import Control.Monad
import Control.Monad.ST
import Data.Kind (Type)

class MVector v a where
  basicLength :: v s a -> Int
  basicUnsafeSlice :: Int -> Int -> v s a -> v s a
  basicOverlaps :: v s a -> v s a -> Bool
  basicUnsafeNew :: Int -> ST s (v s a)
  basicInitialize, basicClear :: v s a -> ST s ()
  basicUnsafeReplicate :: Int -> a -> ST s (v s a)
  basicUnsafeRead :: v s a -> Int -> ST s a
  basicUnsafeWrite :: v s a -> Int -> a -> ST s ()
  basicSet :: v s a -> a -> ST s ()
  basicUnsafeCopy, basicUnsafeMove :: v s a -> v s a -> ST s ()
  basicUnsafeGrow :: v s a -> Int -> ST s (v s a)
  basicInitialize _ = return ()
  basicClear _ = return ()
  basicUnsafeReplicate count x = basicUnsafeNew count >>= \new -> new <$ basicSet new x
  basicSet !vector x = forM_ [0 .. basicLength vector - 1] (\i -> basicUnsafeWrite vector i x)
  basicUnsafeCopy !target !source =
    forM_ [0 .. basicLength source - 1] (\i -> basicUnsafeRead source i >>= basicUnsafeWrite target i)
  basicUnsafeMove target source =
    (if basicOverlaps target source then basicUnsafeGrow source 0 else return source) >>= basicUnsafeCopy target
  basicUnsafeGrow vector extra = do
    new <- basicUnsafeNew (basicLength vector + extra)
    new <$ basicUnsafeCopy (basicUnsafeSlice 0 (basicLength vector) new) vector

-- | Whether two stretches of one array, each an offset and a count, share an element.
rangesOverlap :: Int -> Int -> Int -> Int -> Bool
rangesOverlap i m j n = max i j < min (i + m) (j + n)

negativeLength :: Int -> a
negativeLength count = errorWithoutStackTrace ("negative length " ++ show count)
{-# NOINLINE negativeLength #-}

checkIndex :: Int -> Int -> a -> a
checkIndex i count x = if (fromIntegral i :: Word) < fromIntegral count then x else outOfBounds i count
{-# INLINE checkIndex #-}

outOfBounds :: Int -> Int -> a
outOfBounds i count = errorWithoutStackTrace ("index out of bounds " ++ show (i, count))
{-# NOINLINE outOfBounds #-}

checkSlice :: Int -> Int -> Int -> a -> a
checkSlice i size count x = if i >= 0 && size >= 0 && size <= count - i then x else invalidSlice i size count
{-# INLINE checkSlice #-}

invalidSlice :: Int -> Int -> Int -> a
invalidSlice i size count = errorWithoutStackTrace ("invalid slice " ++ show (i, size, count))
{-# NOINLINE invalidSlice #-}

checkSameLength :: Int -> Int -> a -> a
checkSameLength m n x = if m == n then x else errorWithoutStackTrace "length mismatch"

type family Mutable (v :: Type -> Type) :: Type -> Type -> Type

-- | An element that has been fetched, but perhaps not evaluated.
data Box a = Box {unBox :: a}

instance Functor Box where fmap = liftM
instance Applicative Box where { pure = Box; (<*>) = ap }
instance Monad Box where Box x >>= f = f x
