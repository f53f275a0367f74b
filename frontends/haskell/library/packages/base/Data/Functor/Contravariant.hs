-- | Types that consume their parameter.
module Data.Functor.Contravariant
  ( Contravariant (..), phantom, (>$<), (>$$<), ($<)
  , Predicate (..), Comparison (..), defaultComparison, Equivalence (..), defaultEquivalence, comparisonEquivalence
  , Op (..)
  ) where

import qualified Control.Category as Category
import Data.Function (on)
import Data.Functor.Compose
import Data.Functor.Const
import Data.Functor.Product
import Data.Functor.Sum
import Data.Monoid (Alt (..))
import Data.Proxy

infixl 4 >$, $<, >$<, >$$<

class Contravariant f where
  contramap :: (a' -> a) -> f a -> f a'
  (>$) :: b -> f b -> f a
  (>$) = contramap . const
  {-# MINIMAL contramap #-}

phantom :: (Functor f, Contravariant f) => f a -> f b
phantom x = () >$ (() <$ x)

($<) :: Contravariant f => f b -> b -> f a
($<) = flip (>$)

(>$<) :: Contravariant f => (a -> b) -> f b -> f a
(>$<) = contramap

(>$$<) :: Contravariant f => f b -> (a -> b) -> f a
(>$$<) = flip contramap

newtype Predicate a = Predicate {getPredicate :: a -> Bool}
newtype Comparison a = Comparison {getComparison :: a -> a -> Ordering} deriving (Semigroup, Monoid)
newtype Equivalence a = Equivalence {getEquivalence :: a -> a -> Bool}
newtype Op a b = Op {getOp :: b -> a} deriving (Semigroup, Monoid)

defaultComparison :: Ord a => Comparison a
defaultComparison = Comparison compare

defaultEquivalence :: Eq a => Equivalence a
defaultEquivalence = Equivalence (==)

comparisonEquivalence :: Comparison a -> Equivalence a
comparisonEquivalence (Comparison order) = Equivalence (\x y -> order x y == EQ)

instance Semigroup (Predicate a) where Predicate p <> Predicate q = Predicate (\x -> p x && q x)
instance Monoid (Predicate a) where mempty = Predicate (const True)
instance Semigroup (Equivalence a) where Equivalence p <> Equivalence q = Equivalence (\x y -> p x y && q x y)
instance Monoid (Equivalence a) where mempty = Equivalence (\_ _ -> True)

instance Category.Category Op where
  id = Op id
  Op f . Op g = Op (g . f)

instance Contravariant Predicate where contramap f (Predicate p) = Predicate (p . f)
instance Contravariant Comparison where contramap f (Comparison order) = Comparison (order `on` f)
instance Contravariant Equivalence where contramap f (Equivalence same) = Equivalence (same `on` f)
instance Contravariant (Op a) where contramap f (Op g) = Op (g . f)
instance Contravariant Proxy where contramap _ _ = Proxy
instance Contravariant (Const a) where contramap _ (Const x) = Const x
instance Contravariant f => Contravariant (Alt f) where contramap f = Alt . contramap f . getAlt

instance (Functor f, Contravariant g) => Contravariant (Compose f g) where
  contramap f = Compose . fmap (contramap f) . getCompose

instance (Contravariant f, Contravariant g) => Contravariant (Product f g) where
  contramap f (Pair x y) = Pair (contramap f x) (contramap f y)

instance (Contravariant f, Contravariant g) => Contravariant (Sum f g) where
  contramap f (InL x) = InL (contramap f x)
  contramap f (InR y) = InR (contramap f y)
