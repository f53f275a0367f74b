{-# LANGUAGE GADTs #-}
{-# LANGUAGE Polytypic #-}

import Data.Polytypic

-- Each arm is checked, though nothing uses the function.
polytypic faulty :: f a Int -> Int = case f of
  g + h -> \(x, _) -> faulty x -- error: expected a pattern for
  g * h -> either faulty faulty -- error: expected
  Empty -> id -- error: `()`
  Par -> id -- error: `a`
  Rec -> id
  d @ g -> length -- error: there is no instance `Foldable d`
  Const t -> (+ 1) -- error: `t`

polytypic crossed :: f a b -> f a b = case f of
  g * h -> \(x, y) -> (y, x) -- error: `h
  _ -> id

data Nest a = Nil | Cons a (Nest (a, a))
data Even a = Even a (Odd a)
data Odd a = End | Odd (Even a)
data Reader a = Reader (Int -> a)
data Hidden a = forall b. Hidden a b
data Keyed a = Keyed (a, Int, Int)
data Around a = Around (Nest a)

nested :: Nest Int -> Int
nested = psum -- error: recurses at `Nest (a, a)`

mutual :: Even Int -> Int
mutual = psum -- error: mutually recursive with `Odd`

function :: Reader Int -> Int
function = psum -- error: holds the function

hidden :: Hidden Int -> Int
hidden = psum -- error: a hidden type

keyed :: Keyed Int -> Int
keyed = psum -- error: not a datatype's last argument

around :: Around Int -> Int
around = psum -- error: `Nest` is not a regular datatype

action :: IO Int -> Int
action = cata (const 0) -- error: it has no constructors

unconstrained :: d Int -> Int
unconstrained = psum -- error: there is no instance `Regular d`

wrongLayer :: [Int] -> Int
wrongLayer = cata (\(x, rest) -> x + rest) -- error: Either

half :: Bifunctor f => f a -> Int -- error: takes two arguments
half _ = 0

whole :: Maybe Int -> Int
whole = fsum -- error: is one layer of a datatype
