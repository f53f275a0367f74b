{-# LANGUAGE FlexibleInstances, MultiParamTypeClasses #-}
-- A program's own instance of IArray, by the methods that GHC asks for.
import Control.Monad.Instances ()
import Data.Array.Base
import Data.Ix

data Listed i e = Listed (i, i) [(Int, e)]

instance IArray Listed e where
  bounds (Listed limits _) = limits
  numElements = rangeSize . bounds
  unsafeArray = Listed
  unsafeAt (Listed _ pairs) offset = last [e | (at, e) <- pairs, at == offset]

main :: IO ()
main = do
  let counts = accumArray (+) 0 ('a', 'c') [('c', 1), ('a', 2), ('c', 3)] :: Listed Char Int
  print (assocs counts, elems (amap negate counts // [('b', 7)]))
