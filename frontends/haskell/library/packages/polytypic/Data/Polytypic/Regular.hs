{-# LANGUAGE DataKinds #-}
{-# LANGUAGE GADTs #-}
{-# LANGUAGE TypeFamilyDependencies #-}
{-# LANGUAGE UndecidableInstances #-}
{-# LANGUAGE UndecidableSuperClasses #-}

-- | What the type checker knows of polytypic programs. It computes the two families, and makes the instances of
-- 'Regular'.
module Data.Polytypic.Regular
  ( PatternFunctor, Bifunctor, FunctorOf, Regular (..), Constructors (..), ConstructorInfo (..)
  ) where

import Data.Kind (Type)
import Hsc.Optional

-- | The kind of the @f@ in @f a b@.
data PatternFunctor
  = SumF PatternFunctor PatternFunctor
  | ProductF PatternFunctor PatternFunctor
  | EmptyF
  | ParF
  | RecF
  | ComposeF (Type -> Type) PatternFunctor
  | ConstF Type

-- | What @f a b@ is read as. It is not injective, but inference may take it to be.
type family Layer (f :: PatternFunctor) (a :: Type) (b :: Type) = (r :: Type) | r -> f a b where {}

-- | The pattern functor of a regular datatype.
type family FunctorOf (d :: Type -> Type) = (f :: PatternFunctor) | f -> d where {}

-- | The datatypes that are the fixed point of a pattern functor.
class Bifunctor (FunctorOf d) => Regular d where
  -- | Makes a value from its top layer.
  inn :: FunctorOf d a (d a) -> d a

  -- | The top layer of a value.
  out :: d a -> FunctorOf d a (d a)

  declared :: Constructors d

-- | In the order of the functor's summands.
newtype Constructors (d :: Type -> Type) = Constructors [ConstructorInfo]

data ConstructorInfo = ConstructorInfo
  { infoName :: String
  , infoArity :: Int
  , infoIsInfix :: Bool
  , infoPrecedence :: Int
  , infoLabels :: [String]
  }

-- | The functors that a polytypic function can take apart, which are all of them.
class Bifunctor (f :: PatternFunctor) where
  structure :: Structure f

-- | An arm of a polytypic function matches one of these.
data Structure (f :: PatternFunctor) where
  IsSumF :: forall g h. (Bifunctor g, Bifunctor h) => Structure (SumF g h)
  IsProductF :: forall g h. (Bifunctor g, Bifunctor h) => Structure (ProductF g h)
  IsEmptyF :: Structure EmptyF
  IsParF :: Structure ParF
  IsRecF :: Structure RecF
  IsComposeF :: forall d g. (Bifunctor g, Regular d) => Structure (ComposeF d g)
  IsConstF :: forall t. (Eq t, Ord t, Show t, Read t) => Structure (ConstF t)

instance (Bifunctor g, Bifunctor h) => Bifunctor (SumF g h) where
  structure = IsSumF

instance (Bifunctor g, Bifunctor h) => Bifunctor (ProductF g h) where
  structure = IsProductF

instance Bifunctor EmptyF where
  structure = IsEmptyF

instance Bifunctor ParF where
  structure = IsParF

instance Bifunctor RecF where
  structure = IsRecF

instance (Regular d, Bifunctor g) => Bifunctor (ComposeF d g) where
  structure = IsComposeF

-- Eq comes last, or it would be taken from Ord, which may be lacking.
instance (Optional (Eq t), Optional (Ord t), Optional (Show t), Optional (Read t)) => Bifunctor (ConstF t) where
  structure = case (granted @(Show t), granted @(Read t), granted @(Ord t), granted @(Eq t)) of
    (Granted, Granted, Granted, Granted) -> IsConstF

-- | What a polytypic function does at a functor that none of its arms matches.
noArm :: String -> Structure f -> a
noArm owner functor = errorWithoutStackTrace (owner ++ " has no arm for " ++ form)
  where
    form :: String
    form = case functor of
      IsSumF -> "g + h"
      IsProductF -> "g * h"
      IsEmptyF -> "Empty"
      IsParF -> "Par"
      IsRecF -> "Rec"
      IsComposeF -> "d @ g"
      IsConstF -> "Const t"
{-# NOINLINE noArm #-}
