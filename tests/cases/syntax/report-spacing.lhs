The Report's operator spacing, in a literate file that also needs CPP.

> {-# LANGUAGE Haskell2010, BangPatterns, CPP #-}
> import Data.Array

#define SQUARE(n) ((n) * (n))

> second whole @ (_ : rest @ ~(item : _)) !count = (whole, rest, item, count)
> lazily ~ (a, b) = 0
> data Strict = Strict ! Int deriving Show

> main = do
>   let table = listArray (0, 3) [SQUARE(i + 1) | i <- [0 ..]]
>   print (map (!2) [table], table !1, second "ab" 3, lazily undefined, Strict 1)
