{-# LANGUAGE CPP, TypeFamilies #-}

-- | Operations on any kind of vector.
module Data.Vector.Generic
  ( Vector (..), Mutable, sequence, sequence_, concatNE, eq, cmp, showsPrec, readPrec, liftShowsPrec, liftReadsPrec
  , module Listed
#include "VectorNames.inc"
  ) where

#define ALSO_HIDDEN , showsPrec
#include "VectorImports.inc"
import Data.List.NonEmpty (NonEmpty (..))
import Data.Vector.Generic.Class (Mutable, Vector (..))
import qualified Data.Vector.Generic.Class as G
import Data.Vector.Internal.Listed as Listed
import qualified Text.Read as Read

#define VECTOR v
#define MUTABLE Mutable v
#define HOLDS(a) Vector v a
#define TUPLE(t) Vector v t
#define PART(a) ()
#include "Vector.inc"
#include "BoxedZips.inc"

sequence :: (Monad m, Vector v a, Vector v (m a)) => v (m a) -> m (v a)
sequence = mapM id

sequence_ :: (Monad m, Vector v (m a)) => v (m a) -> m ()
sequence_ = mapM_ id

concatNE :: Vector v a => NonEmpty (v a) -> v a
concatNE (first :| others) = concat (first : others)

eq :: (Vector v a, Eq a) => v a -> v a -> Bool
eq = eqBy (==)

cmp :: (Vector v a, Ord a) => v a -> v a -> Ordering
cmp = cmpBy compare

showsPrec :: (Vector v a, Show a) => Int -> v a -> ShowS
showsPrec _ = shows . toList

readPrec :: (Vector v a, Read a) => Read.ReadPrec (v a)
readPrec = fromList <$> Read.readPrec

liftShowsPrec :: Vector v a => (Int -> a -> ShowS) -> ([a] -> ShowS) -> Int -> v a -> ShowS
liftShowsPrec _ several _ = several . toList

liftReadsPrec :: Vector v a => (Int -> ReadS a) -> ReadS [a] -> Int -> ReadS (v a)
liftReadsPrec _ several _ text = [(fromList xs, rest) | (xs, rest) <- several text]
