module Plain where

import Shapes

data Foreign = Foreign Char Bool deriving Show

firsts :: [Int]
firsts = zipWith first [1, 2] "ab"
