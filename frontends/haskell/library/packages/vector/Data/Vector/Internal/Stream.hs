-- | The elements of a vector that need not exist. Every operation from 'stream' to 'unstream' is inlined, and each
-- 'unstream' that only feeds a 'stream' vanishes with it, so a chain of operations becomes one loop.
module Data.Vector.Internal.Stream
  ( Stream (..), stream, unstream, stored, counted, sequential, elements, indexable
  , mapStream, mapMaybeStream, numbered
  ) where

import Control.Monad.ST
import qualified Data.Vector.Internal.Mutable as M
import Data.Vector.Generic.Class
import Hsc.Base (build)
import Hsc.View

-- | Each field is known at compile time, and a consumer's code keeps only those that it reads.
data Stream a = Stream
  { bound :: Maybe Int -- ^ There are at most so many elements.
  , folded :: forall r. (a -> r -> r) -> r -> r
  , fetcher :: Maybe (Int -> Box a) -- ^ If there is one, the bound is exact.
  }

stream, contents :: Vector v a => v a -> Stream a
stream v = toView contents v
contents !v = counted (basicLength v) (basicUnsafeIndexM v)
{-# INLINE stream #-}
{-# INLINE contents #-}

unstream, stored :: Vector v a => Stream a -> v a
unstream s = fromView stored s
stored (Stream limit fold _) = runST (maybe growing within limit >>= basicUnsafeFreeze)
  where
    within !room = M.basicUnsafeNew (max 0 room) >>= \ !new ->
      fold (\x continue !i -> M.basicUnsafeWrite new i x >> continue (i + 1)) (finish new) 0
    growing = M.basicUnsafeNew 8 >>= \first -> fold put finish first 0
    put x continue !new !i = do
      roomy <- if i < M.basicLength new then return new else M.basicUnsafeGrow new i
      M.basicUnsafeWrite roomy i x >> continue roomy (i + 1)
    finish !new !count = return (M.basicUnsafeSlice 0 count new)
{-# INLINE unstream #-}
{-# INLINE stored #-}

counted :: Int -> (Int -> Box a) -> Stream a
counted !count fetch = Stream (Just count) fold (Just fetch)
  where fold c n = let go !i = if i >= count then n else case fetch i of Box x -> c x (go (i + 1)) in go 0
{-# INLINE counted #-}

sequential :: Maybe Int -> (forall r. (a -> r -> r) -> r -> r) -> Stream a
sequential limit fold = Stream limit fold Nothing
{-# INLINE sequential #-}

elements :: Vector v a => v a -> [a]
elements v = build (\c n -> case stream v of Stream _ fold _ -> fold c n)
{-# INLINE elements #-}

-- | The length, and the element at each index. The vector is stored only if it cannot be indexed otherwise.
indexable :: forall v a. Vector v a => v a -> (Int, Int -> Box a)
indexable v = case stream v of
  Stream (Just count) _ (Just fetch) -> (count, fetch)
  other -> let !whole = stored other :: v a in (basicLength whole, basicUnsafeIndexM whole)
{-# INLINE indexable #-}

mapStream :: (a -> b) -> Stream a -> Stream b
mapStream f (Stream limit fold fetch) = Stream limit (\c -> fold (\x -> c (f x))) (fmap (\at i -> f <$> at i) fetch)
{-# INLINE mapStream #-}

mapMaybeStream :: (a -> Maybe b) -> Stream a -> Stream b
mapMaybeStream f (Stream limit fold _) = sequential limit (\c -> fold (\x rest -> maybe rest (`c` rest) (f x)))
{-# INLINE mapMaybeStream #-}

-- | Gives each element with its index to a function.
numbered :: (Int -> a -> b) -> Stream a -> Stream b
numbered f (Stream (Just count) _ (Just at)) = counted count (\i -> f i <$> at i)
numbered f (Stream limit fold _) =
  sequential limit (\c n -> fold (\x continue !i -> c (f i x) (continue (i + 1))) (\ !_ -> n) 0)
{-# INLINE numbered #-}
