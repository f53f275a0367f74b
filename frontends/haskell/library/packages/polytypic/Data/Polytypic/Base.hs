{-# LANGUAGE Polytypic #-}

-- | Maps, and the recursion schemes.
module Data.Polytypic.Base
  ( pmap, fmap2, cata, ana, hylo, para, (-+-), (-*-)
  , pmapM, fmap2M, cataM, anaM, hyloM, paraM, thread, propagate, cross
  ) where

import Control.Monad ((<=<))
import Data.Polytypic.Regular

infixr 5 -+-
infixr 6 -*-

(-+-) :: (a -> c) -> (b -> d) -> Either a b -> Either c d
(left -+- _) (Left x) = Left (left x)
(_ -+- right) (Right y) = Right (right y)

(-*-) :: (a -> c) -> (b -> d) -> (a, b) -> (c, d)
(first -*- second) (x, y) = (first x, second y)

-- | Maps the parameters and the recursive places of one layer.
polytypic fmap2 :: (a -> c) -> (b -> e) -> f a b -> f c e = \onPar onRec layer -> case f of
  g + h -> case layer of
    Left x -> Left (fmap2 onPar onRec x)
    Right y -> Right (fmap2 onPar onRec y)
  g * h -> case layer of (x, y) -> (fmap2 onPar onRec x, fmap2 onPar onRec y)
  Empty -> ()
  Par -> onPar layer
  Rec -> onRec layer
  d @ g -> pmap (fmap2 onPar onRec) layer
  Const t -> layer

pmap :: Regular d => (a -> b) -> d a -> d b
pmap change value = inn (fmap2 change (pmap change) (out value))

-- | Folds a value, from the leaves up.
cata :: Regular d => (FunctorOf d a b -> b) -> d a -> b
cata algebra = hylo algebra out

-- | Unfolds a value from a seed.
ana :: Regular d => (b -> FunctorOf d a b) -> b -> d a
ana = hylo inn

-- | An unfold and then a fold, without the value between them.
hylo :: Bifunctor f => (f a b -> b) -> (c -> f a c) -> c -> b
hylo algebra coalgebra seed = algebra (fmap2 id (hylo algebra coalgebra) (coalgebra seed))

-- | A fold whose step also sees the value that it is at.
para :: Regular d => (d a -> FunctorOf d a b -> b) -> d a -> b
para step value = step value (fmap2 id (para step) (out value))

-- | The effects happen from left to right.
polytypic fmap2M :: Applicative m => (a -> m c) -> (b -> m e) -> f a b -> m (f c e) = \onPar onRec -> case f of
  g + h -> either (fmap Left . fmap2M onPar onRec) (fmap Right . fmap2M onPar onRec)
  g * h -> \(x, y) -> liftA2 (,) (fmap2M onPar onRec x) (fmap2M onPar onRec y)
  Empty -> pure
  Par -> onPar
  Rec -> onRec
  d @ g -> pmapM (fmap2M onPar onRec)
  Const t -> pure

pmapM :: (Regular d, Applicative m) => (a -> m b) -> d a -> m (d b)
pmapM change value = inn <$> fmap2M change (pmapM change) (out value)

cataM :: (Regular d, Monad m) => (FunctorOf d a b -> m b) -> d a -> m b
cataM algebra = hyloM algebra (pure . out)

anaM :: (Regular d, Monad m) => (b -> m (FunctorOf d a b)) -> b -> m (d a)
anaM = hyloM (pure . inn)

hyloM :: (Bifunctor f, Monad m) => (f a b -> m b) -> (c -> m (f a c)) -> c -> m b
hyloM algebra coalgebra = algebra <=< fmap2M pure (hyloM algebra coalgebra) <=< coalgebra

paraM :: (Regular d, Monad m) => (d a -> FunctorOf d a b -> m b) -> d a -> m b
paraM step value = step value =<< fmap2M pure (paraM step) (out value)

-- | Runs the actions of a value, from left to right.
thread :: (Regular d, Applicative m) => d (m a) -> m (d a)
thread = pmapM id

propagate :: Regular d => d (Maybe a) -> Maybe (d a)
propagate = thread

-- | Every way to choose one element of each list.
cross :: Regular d => d [a] -> [d a]
cross = thread
