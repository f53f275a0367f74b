{-# LANGUAGE TypeFamilies #-}

-- | What a kind of immutable vector must provide. None of the methods checks its bounds.
module Data.Vector.Generic.Class (Vector (..), Mutable, Box (..)) where

import Control.Monad.ST
import Data.Vector.Internal.Mutable (Box (..), MVector, Mutable)
import qualified Data.Vector.Internal.Mutable as M

class MVector (Mutable v) a => Vector v a where
  basicUnsafeFreeze :: Mutable v s a -> ST s (v a)
  basicUnsafeThaw :: v a -> ST s (Mutable v s a)
  basicLength :: v a -> Int
  basicUnsafeSlice :: Int -> Int -> v a -> v a
  basicUnsafeIndexM :: v a -> Int -> Box a
  basicUnsafeCopy :: Mutable v s a -> v a -> ST s ()

  -- | Evaluates an element as far as storing it would.
  elemseq :: v a -> a -> b -> b
  basicUnsafeCopy target source = basicUnsafeThaw source >>= M.basicUnsafeCopy target
  elemseq _ _ result = result
