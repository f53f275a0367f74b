-- | Mutable arrays in the 'ST' monad.
module Data.Array.ST (STArray, STUArray, runSTArray, runSTUArray, module Data.Array.MArray) where

import Data.Array.Internal.Boxed
import Data.Array.Internal.Unboxed
import Data.Array.MArray
