-- | Random numbers, as Haskell 98 has them.
module Random
  ( RandomGen (next, split, genRange), StdGen, mkStdGen, Random (..), randomIO, randomRIO, getStdRandom, getStdGen
  , setStdGen, newStdGen
  ) where

import System.Random
