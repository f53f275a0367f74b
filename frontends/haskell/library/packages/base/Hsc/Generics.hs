{-# LANGUAGE DataKinds, NoImplicitPrelude, TypeFamilies, UndecidableInstances #-}

-- | Data types as sums of products: Magalhães and others, "A generic deriving mechanism for Haskell" (2010).
module Hsc.Generics where

import Hsc.Fix
import Hsc.Ix
import Hsc.Pure

infixr 5 :+:
infixr 6 :*:
infixr 7 :.:

class Generic a where
  type Rep a :: Type -> Type
  from :: a -> Rep a x
  to :: Rep a x -> a

class Generic1 (f :: k -> Type) where
  type Rep1 f :: k -> Type
  from1 :: f p -> Rep1 f p
  to1 :: Rep1 f p -> f p

data V1 p deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data U1 p = U1 deriving (Eq, Ord, Show, Read, Functor, Foldable, Traversable)
newtype Par1 p = Par1 {unPar1 :: p} deriving (Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Foldable, Traversable)

newtype Rec1 f p = Rec1 {unRec1 :: f p}
  deriving (Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Applicative, Alternative, Monad, Foldable, Traversable)

newtype K1 (i :: Type) c p = K1 {unK1 :: c}
  deriving (Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Foldable, Traversable)

newtype M1 (i :: Type) (c :: Meta) f p = M1 {unM1 :: f p}
  deriving (Eq, Ord, Show, Read, Semigroup, Monoid, Functor, Applicative, Alternative, Monad, Foldable, Traversable)

data (f :+: g) p = L1 (f p) | R1 (g p) deriving (Functor, Foldable, Traversable)
data (f :*: g) p = f p :*: g p deriving (Functor, Foldable, Traversable)
newtype (f :.: g) p = Comp1 {unComp1 :: f (g p)} deriving (Functor, Foldable, Traversable)

deriving instance (Eq (f p), Eq (g p)) => Eq ((f :+: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :+: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :+: g) p)
deriving instance (Eq (f p), Eq (g p)) => Eq ((f :*: g) p)
deriving instance (Ord (f p), Ord (g p)) => Ord ((f :*: g) p)
deriving instance (Show (f p), Show (g p)) => Show ((f :*: g) p)
deriving instance Eq (f (g p)) => Eq ((f :.: g) p)
deriving instance Ord (f (g p)) => Ord ((f :.: g) p)
deriving instance Show (f (g p)) => Show ((f :.: g) p)

data R
data D
data C
data S

type Rec0 = K1 R
type D1 = M1 D
type C1 = M1 C
type S1 = M1 S

instance Semigroup (U1 p) where _ <> _ = U1
instance Monoid (U1 p) where mempty = U1

instance (Semigroup (f p), Semigroup (g p)) => Semigroup ((f :*: g) p) where
  (x :*: y) <> (u :*: v) = (x <> u) :*: (y <> v)

instance (Monoid (f p), Monoid (g p)) => Monoid ((f :*: g) p) where
  mempty = mempty :*: mempty

instance Applicative U1 where
  pure _ = U1
  _ <*> _ = U1

instance Applicative Par1 where
  pure = Par1
  Par1 f <*> Par1 x = Par1 (f x)

instance Monoid c => Applicative (K1 i c) where
  pure _ = K1 mempty
  K1 x <*> K1 y = K1 (x <> y)

instance (Applicative f, Applicative g) => Applicative (f :*: g) where
  pure x = pure x :*: pure x
  (f :*: g) <*> (x :*: y) = (f <*> x) :*: (g <*> y)

instance (Applicative f, Applicative g) => Applicative (f :.: g) where
  pure = Comp1 . pure . pure
  Comp1 f <*> Comp1 x = Comp1 (liftA2 (<*>) f x)

-- | A type's name, module, package and whether it is a newtype; a constructor's name, fixity and whether it is a
-- record; or a field's name, annotations and strictness.
data Meta
  = MetaData Symbol Symbol Symbol Bool
  | MetaCons Symbol FixityI Bool
  | MetaSel (Maybe Symbol) SourceUnpackedness SourceStrictness DecidedStrictness

data FixityI = PrefixI | InfixI Associativity Nat

data Associativity = LeftAssociative | RightAssociative | NotAssociative
  deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data SourceUnpackedness = NoSourceUnpackedness | SourceNoUnpack | SourceUnpack
  deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data SourceStrictness = NoSourceStrictness | SourceLazy | SourceStrict
  deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

data DecidedStrictness = DecidedLazy | DecidedStrict | DecidedUnpack
  deriving (Eq, Ord, Show, Read, Enum, Bounded, Ix)

instance Semigroup (V1 p) where x <> _ = x
instance Read (V1 p) where readsPrec _ _ = []
deriving instance (Read (f p), Read (g p)) => Read ((f :+: g) p)
deriving instance (Read (f p), Read (g p)) => Read ((f :*: g) p)
deriving instance Read (f (g p)) => Read ((f :.: g) p)
deriving instance Semigroup (f (g p)) => Semigroup ((f :.: g) p)
deriving instance Monoid (f (g p)) => Monoid ((f :.: g) p)

instance Alternative U1 where { empty = U1; _ <|> _ = U1 }
instance Monad U1 where _ >>= _ = U1
instance MonadPlus U1
instance Monad Par1 where Par1 x >>= f = f x
instance MonadFix Par1 where mfix f = fix (f . unPar1)
deriving instance MonadPlus f => MonadPlus (Rec1 f)
deriving instance MonadFix f => MonadFix (Rec1 f)
deriving instance MonadPlus f => MonadPlus (M1 i c f)
deriving instance MonadFix f => MonadFix (M1 i c f)

instance (Alternative f, Alternative g) => Alternative (f :*: g) where
  empty = empty :*: empty
  (x :*: y) <|> (u :*: v) = (x <|> u) :*: (y <|> v)

instance (Monad f, Monad g) => Monad (f :*: g) where
  (x :*: y) >>= next = (x >>= \a -> case next a of u :*: _ -> u) :*: (y >>= \a -> case next a of _ :*: v -> v)

instance (MonadPlus f, MonadPlus g) => MonadPlus (f :*: g)

instance (MonadFix f, MonadFix g) => MonadFix (f :*: g) where
  mfix f = mfix (\a -> case f a of u :*: _ -> u) :*: mfix (\a -> case f a of _ :*: v -> v)

instance (Alternative f, Applicative g) => Alternative (f :.: g) where
  empty = Comp1 empty
  Comp1 x <|> Comp1 y = Comp1 (x <|> y)
