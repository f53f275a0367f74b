{-# LANGUAGE Polytypic #-}

-- | Summaries of the elements of a value, and its parts.
module Data.Polytypic.Crush
  ( crush, fcrush, psum, fsum, prod, conc, comp, pand, por, pall, pany, pelem, size
  , pfoldr, flatten, fflatten, fl_par, fl_rec, fl_all, children, mapChildren, substructures
  ) where

import Data.Polytypic.Base
import Data.Polytypic.Regular

polytypic crushLayer :: (r -> r -> r) -> r -> (a -> r) -> (b -> r) -> f a b -> r =
  \join none onPar onRec layer -> case f of
    g + h -> case layer of
      Left x -> crushLayer join none onPar onRec x
      Right y -> crushLayer join none onPar onRec y
    g * h -> case layer of (x, y) -> crushLayer join none onPar onRec x `join` crushLayer join none onPar onRec y
    Empty -> none
    Par -> onPar layer
    Rec -> onRec layer
    d @ g -> crushWith join none (crushLayer join none onPar onRec) layer
    Const t -> none

crushWith :: Regular d => (r -> r -> r) -> r -> (a -> r) -> d a -> r
crushWith join none measure value = crushLayer join none measure (crushWith join none measure) (out value)

-- | Joins the elements with an operator. The second argument stands for constants and for constructors without fields.
crush :: Regular d => (a -> a -> a) -> a -> d a -> a
crush join none = crushWith join none id

fcrush :: Bifunctor f => (a -> a -> a) -> a -> f a a -> a
fcrush join none = crushLayer join none id id

psum, prod :: (Regular d, Num a) => d a -> a
psum = crush (+) 0
prod = crush (*) 1

fsum :: (Bifunctor f, Num a) => f a a -> a
fsum = fcrush (+) 0

conc :: Regular d => d [a] -> [a]
conc = pfoldr (++) []

comp :: Regular d => d (a -> a) -> a -> a
comp = crush (.) id

pand, por :: Regular d => d Bool -> Bool
pand = pall id
por = pany id

pall, pany :: Regular d => (a -> Bool) -> d a -> Bool
pall = crushWith (&&) True
pany = crushWith (||) False

pelem :: (Regular d, Eq a) => a -> d a -> Bool
pelem x = pany (== x)

-- | The number of elements.
size :: Regular d => d a -> Int
size = crushWith (+) 0 (const 1)

pfoldr :: Regular d => (a -> b -> b) -> b -> d a -> b
pfoldr step end value = crushWith (.) id step value end

-- | The elements, from left to right.
flatten :: Regular d => d a -> [a]
flatten = pfoldr (:) []

collect :: Bifunctor f => (a -> [r] -> [r]) -> (b -> [r] -> [r]) -> f a b -> [r]
collect onPar onRec layer = crushLayer (.) id onPar onRec layer []

fflatten :: Bifunctor f => f [a] [a] -> [a]
fflatten = collect (++) (++)

-- | What stands at a layer's parameters.
fl_par :: Bifunctor f => f a b -> [a]
fl_par = collect (:) (const id)

-- | What stands at a layer's recursive places.
fl_rec :: Bifunctor f => f a b -> [b]
fl_rec = collect (const id) (:)

fl_all :: Bifunctor f => f a a -> [a]
fl_all = collect (:) (:)

children :: Regular d => d a -> [d a]
children = fl_rec . out

mapChildren :: Regular d => (d a -> d a) -> d a -> d a
mapChildren change = inn . fmap2 id change . out

-- | The value and all its descendants, each before its children.
substructures :: Regular d => d a -> [d a]
substructures root = visit root []
  where
    visit value rest = value : foldr visit rest (children value)
