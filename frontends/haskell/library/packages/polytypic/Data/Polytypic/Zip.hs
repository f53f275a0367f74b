{-# LANGUAGE Polytypic #-}

-- | Two values side by side. Constants must be equal for two shapes to be.
module Data.Polytypic.Zip
  ( pzip, pzipWith, fzip, punzip, funzip, peq, pequal, fequal, pcompare, fcompare
  ) where

import Control.Monad (guard)
import Data.Polytypic.Base
import Data.Polytypic.Regular

polytypic zipLayers :: ((a, c) -> Maybe x) -> ((b, e) -> Maybe y) -> (f a b, f c e) -> Maybe (f x y) =
  \onPar onRec layers -> case f of
    g + h -> case layers of
      (Left x, Left y) -> Left <$> zipLayers onPar onRec (x, y)
      (Right x, Right y) -> Right <$> zipLayers onPar onRec (x, y)
      _ -> Nothing
    g * h -> case layers of
      ((x, x'), (y, y')) -> liftA2 (,) (zipLayers onPar onRec (x, y)) (zipLayers onPar onRec (x', y'))
    Empty -> Just ()
    Par -> onPar layers
    Rec -> onRec layers
    d @ g -> pzipWith (zipLayers onPar onRec) layers
    Const t -> case layers of (x, y) -> x <$ guard (x == y)

-- | 'Nothing' if the shapes differ.
pzip :: Regular d => (d a, d b) -> Maybe (d (a, b))
pzip = pzipWith Just

pzipWith :: Regular d => ((a, b) -> Maybe c) -> (d a, d b) -> Maybe (d c)
pzipWith join (x, y) = inn <$> zipLayers join (pzipWith join) (out x, out y)

fzip :: Bifunctor f => (f a b, f c e) -> Maybe (f (a, c) (b, e))
fzip = zipLayers Just Just

punzip :: Regular d => d (a, b) -> (d a, d b)
punzip pairs = (pmap fst pairs, pmap snd pairs)

funzip :: Bifunctor f => f (a, c) (b, e) -> (f a b, f c e)
funzip pairs = (fmap2 fst fst pairs, fmap2 snd snd pairs)

polytypic fequal :: (a -> c -> Bool) -> (b -> e -> Bool) -> f a b -> f c e -> Bool = \onPar onRec one other -> case f of
  g + h -> case (one, other) of
    (Left x, Left y) -> fequal onPar onRec x y
    (Right x, Right y) -> fequal onPar onRec x y
    _ -> False
  g * h -> case (one, other) of ((x, x'), (y, y')) -> fequal onPar onRec x y && fequal onPar onRec x' y'
  Empty -> True
  Par -> onPar one other
  Rec -> onRec one other
  d @ g -> pequal (fequal onPar onRec) one other
  Const t -> one == other

-- | Whether the shapes are equal and the elements are related.
pequal :: Regular d => (a -> b -> Bool) -> d a -> d b -> Bool
pequal related x y = fequal related (pequal related) (out x) (out y)

peq :: (Regular d, Eq a) => d a -> d a -> Bool
peq = pequal (==)

polytypic fcompare :: (a -> a -> Ordering) -> (b -> b -> Ordering) -> f a b -> f a b -> Ordering =
  \onPar onRec one other -> case f of
    g + h -> case (one, other) of
      (Left x, Left y) -> fcompare onPar onRec x y
      (Right x, Right y) -> fcompare onPar onRec x y
      (Left _, Right _) -> LT
      (Right _, Left _) -> GT
    g * h -> case (one, other) of ((x, x'), (y, y')) -> fcompare onPar onRec x y <> fcompare onPar onRec x' y'
    Empty -> EQ
    Par -> onPar one other
    Rec -> onRec one other
    d @ g -> pcompare (fcompare onPar onRec) one other
    Const t -> compare one other

-- | The order of a derived 'Ord', given that of the elements.
pcompare :: Regular d => (a -> a -> Ordering) -> d a -> d a -> Ordering
pcompare order x y = fcompare order (pcompare order) (out x) (out y)
