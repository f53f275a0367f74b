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
import Hsc.Generics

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

instance Contravariant V1 where contramap _ impossible = case impossible of {}
instance Contravariant U1 where contramap _ _ = U1
instance Contravariant (K1 i c) where contramap _ (K1 x) = K1 x
instance Contravariant f => Contravariant (Rec1 f) where contramap f = Rec1 . contramap f . unRec1
instance Contravariant f => Contravariant (M1 i c f) where contramap f = M1 . contramap f . unM1
instance (Functor f, Contravariant g) => Contravariant (f :.: g) where
  contramap f = Comp1 . fmap (contramap f) . unComp1

instance (Contravariant f, Contravariant g) => Contravariant (f :*: g) where
  contramap f (x :*: y) = contramap f x :*: contramap f y

instance (Contravariant f, Contravariant g) => Contravariant (f :+: g) where
  contramap f (L1 x) = L1 (contramap f x)
  contramap f (R1 y) = R1 (contramap f y)

onResult :: (a -> a) -> Op a b -> Op a b
onResult f (Op g) = Op (f . g)

onResults :: (a -> a -> a) -> Op a b -> Op a b -> Op a b
onResults f (Op g) (Op h) = Op (liftA2 f g h)

instance Num a => Num (Op a b) where
  (+) = onResults (+)
  (-) = onResults (-)
  (*) = onResults (*)
  abs = onResult abs
  signum = onResult signum
  fromInteger = Op . const . fromInteger

instance Fractional a => Fractional (Op a b) where
  (/) = onResults (/)
  fromRational = Op . const . fromRational

instance Floating a => Floating (Op a b) where
  pi = Op (const pi)
  (**) = onResults (**)
  exp = onResult exp
  log = onResult log
  sqrt = onResult sqrt
  sin = onResult sin
  cos = onResult cos
  asin = onResult asin
  acos = onResult acos
  atan = onResult atan
  sinh = onResult sinh
  cosh = onResult cosh
  asinh = onResult asinh
  acosh = onResult acosh
  atanh = onResult atanh
