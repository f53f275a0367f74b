-- | 'Data.STRef', under GHC's name.
module GHC.STRef (STRef, newSTRef, readSTRef, writeSTRef) where

import Data.STRef
