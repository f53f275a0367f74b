module Hsc.Own (append, otherwise) where

import Prelude hiding (otherwise)

append :: Int -> Int -> Int
append = (+)

otherwise :: Bool
otherwise = False
