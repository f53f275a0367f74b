{-# LANGUAGE CPP, DataKinds, MagicHash, TypeFamilies, UndecidableInstances #-}

-- | Data types as sums of products, with their names.
module GHC.Generics
  ( module Hsc.Generics, Datatype (..), Constructor (..), Selector (..), Fixity (..), prec
  , Generically (..), Generically1 (..), URec (..), UChar, UDouble, UFloat, UInt, UWord, UAddr
  ) where

import Control.Applicative
import Control.Arrow (Kleisli (..))
import Data.Char (GeneralCategory (..))
import Data.Complex
import Data.Functor.Compose

import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Kind
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy
import qualified Data.Semigroup as Semigroup
import Data.Tuple (Solo (..))
import Data.Version (Version (..))
import Data.Void (Void)
import Hsc.Error (SrcLoc (..))
import Hsc.Generics
import Hsc.Memory (Ptr)
import Hsc.TypeLits
import System.Exit (ExitCode (..))

data Fixity = Prefix | Infix Associativity Int deriving (Eq, Ord, Show, Read)

prec :: Fixity -> Int
prec Prefix = 10
prec (Infix _ level) = level

class Datatype (d :: Meta) where
  datatypeName, moduleName, packageName :: t d (f :: k -> Type) (a :: k) -> String
  isNewtype :: t d (f :: k -> Type) (a :: k) -> Bool
  isNewtype _ = False

class Constructor (c :: Meta) where
  conName :: t c (f :: k -> Type) (a :: k) -> String
  conFixity :: t c (f :: k -> Type) (a :: k) -> Fixity
  conIsRecord :: t c (f :: k -> Type) (a :: k) -> Bool
  conFixity _ = Prefix
  conIsRecord _ = False

class Selector (s :: Meta) where
  selName :: t s (f :: k -> Type) (a :: k) -> String
  selSourceUnpackedness :: t s (f :: k -> Type) (a :: k) -> SourceUnpackedness
  selSourceStrictness :: t s (f :: k -> Type) (a :: k) -> SourceStrictness
  selDecidedStrictness :: t s (f :: k -> Type) (a :: k) -> DecidedStrictness

instance (KnownSymbol name, KnownSymbol home, KnownSymbol package, Known wraps Bool)
  => Datatype ('MetaData name home package wraps) where
  datatypeName _ = symbolVal (Proxy :: Proxy name)
  moduleName _ = symbolVal (Proxy :: Proxy home)
  packageName _ = symbolVal (Proxy :: Proxy package)
  isNewtype _ = valueOf (Proxy :: Proxy wraps)

instance (KnownSymbol name, Known fixity Fixity, Known record Bool) => Constructor ('MetaCons name fixity record) where
  conName _ = symbolVal (Proxy :: Proxy name)
  conFixity _ = valueOf (Proxy :: Proxy fixity)
  conIsRecord _ = valueOf (Proxy :: Proxy record)

instance (Known name String, Known unpack SourceUnpackedness, Known bang SourceStrictness,
          Known strict DecidedStrictness)
  => Selector ('MetaSel name unpack bang strict) where
  selName _ = valueOf (Proxy :: Proxy name)
  selSourceUnpackedness _ = valueOf (Proxy :: Proxy unpack)
  selSourceStrictness _ = valueOf (Proxy :: Proxy bang)
  selDecidedStrictness _ = valueOf (Proxy :: Proxy strict)

-- | The value that a promoted constructor stands for.
class Known (promoted :: k) value where
  valueOf :: Proxy promoted -> value

instance Known 'False Bool where valueOf _ = False
instance Known 'True Bool where valueOf _ = True
instance Known 'Nothing String where valueOf _ = ""
instance KnownSymbol name => Known ('Just name) String where valueOf _ = symbolVal (Proxy :: Proxy name)
instance Known 'PrefixI Fixity where valueOf _ = Prefix

instance (Known side Associativity, KnownNat level) => Known ('InfixI side level) Fixity where
  valueOf _ = Infix (valueOf (Proxy :: Proxy side)) (fromInteger (natVal (Proxy :: Proxy level)))

instance Known 'LeftAssociative Associativity where valueOf _ = LeftAssociative
instance Known 'RightAssociative Associativity where valueOf _ = RightAssociative
instance Known 'NotAssociative Associativity where valueOf _ = NotAssociative
instance Known 'NoSourceUnpackedness SourceUnpackedness where valueOf _ = NoSourceUnpackedness
instance Known 'SourceNoUnpack SourceUnpackedness where valueOf _ = SourceNoUnpack
instance Known 'SourceUnpack SourceUnpackedness where valueOf _ = SourceUnpack
instance Known 'NoSourceStrictness SourceStrictness where valueOf _ = NoSourceStrictness
instance Known 'SourceLazy SourceStrictness where valueOf _ = SourceLazy
instance Known 'SourceStrict SourceStrictness where valueOf _ = SourceStrict
instance Known 'DecidedLazy DecidedStrictness where valueOf _ = DecidedLazy
instance Known 'DecidedStrict DecidedStrictness where valueOf _ = DecidedStrict
instance Known 'DecidedUnpack DecidedStrictness where valueOf _ = DecidedUnpack

-- | Fields of GHC's unboxed types. Derived representations never hold these, as the types are ordinary here.
data family URec a (p :: k)

data instance URec Char p = UChar {uChar# :: !Char} deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Double p = UDouble {uDouble# :: !Double} deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Float p = UFloat {uFloat# :: !Float} deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Int p = UInt {uInt# :: !Int} deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec Word p = UWord {uWord# :: !Word} deriving (Eq, Ord, Show, Functor, Foldable, Traversable)
data instance URec (Ptr ()) p = UAddr {uAddr# :: !(Ptr ())}
  deriving (Eq, Ord, Show, Functor, Foldable, Traversable)

type UAddr = URec (Ptr ())
type UChar = URec Char
type UDouble = URec Double
type UFloat = URec Float
type UInt = URec Int
type UWord = URec Word

-- | Instances by way of the generic representation, for @deriving via@.
newtype Generically a = Generically a
newtype Generically1 f a = Generically1 (f a)

instance (Generic a, Semigroup (Rep a ())) => Semigroup (Generically a) where
  Generically x <> Generically y = Generically (to (from x <> from y :: Rep a ()))

instance (Generic a, Monoid (Rep a ())) => Monoid (Generically a) where
  mempty = Generically (to (mempty :: Rep a ()))

instance (Generic1 f, Functor (Rep1 f)) => Functor (Generically1 f) where
  fmap f (Generically1 x) = Generically1 (to1 (fmap f (from1 x)))

instance (Generic1 f, Applicative (Rep1 f)) => Applicative (Generically1 f) where
  pure = Generically1 . to1 . pure
  Generically1 f <*> Generically1 x = Generically1 (to1 (from1 f <*> from1 x))

deriving instance Generic ()
deriving instance Generic Bool
deriving instance Generic Ordering
deriving instance Generic All
deriving instance Generic Any
deriving instance Generic Void
deriving instance Generic Version
deriving instance Generic ExitCode
deriving instance Generic SrcLoc
deriving instance Generic GeneralCategory
deriving instance Generic Fixity
deriving instance Generic Associativity
deriving instance Generic SourceUnpackedness
deriving instance Generic SourceStrictness
deriving instance Generic DecidedStrictness
deriving instance Generic (Endo a)
deriving instance Generic (Compose f g a)
deriving instance Generic ((f :.: g) a)
deriving instance Functor f => Generic1 (Compose f g)
deriving instance Functor f => Generic1 (f :.: g)

#define GENERIC(F) deriving instance Generic (F a); deriving instance Generic1 F

GENERIC(Complex)
GENERIC(Down)
GENERIC(Dual)
GENERIC(Sum)
GENERIC(Product)
GENERIC(First)
GENERIC(Last)
GENERIC(Proxy)
GENERIC(Solo)
GENERIC(ZipList)
GENERIC((Const c))
GENERIC((Alt f))
GENERIC((Ap f))
GENERIC((WrappedMonad m))
GENERIC((WrappedArrow f b))
GENERIC((Kleisli m b))
GENERIC(Semigroup.Min)
GENERIC(Semigroup.Max)
GENERIC(Semigroup.First)
GENERIC(Semigroup.Last)
GENERIC(Semigroup.WrappedMonoid)
GENERIC((Semigroup.Arg b))
GENERIC((Functor.Product f g))
GENERIC((Functor.Sum f g))
GENERIC(V1)
GENERIC(U1)
GENERIC(Par1)
GENERIC((Rec1 f))
GENERIC((K1 i c))
GENERIC((M1 i c f))
GENERIC((f :+: g))
GENERIC((f :*: g))
GENERIC([])
GENERIC(Maybe)
GENERIC((Either b))
GENERIC(NonEmpty)
GENERIC(Identity)
GENERIC(((,) b))
GENERIC(((,,) b c))
GENERIC(((,,,) b c d))
GENERIC(((,,,,) b c d e))
GENERIC(((,,,,,) b c d e f))
GENERIC(((,,,,,,) b c d e f g))
GENERIC((URec Char))
GENERIC((URec Double))
GENERIC((URec Float))
GENERIC((URec Int))
GENERIC((URec Word))
GENERIC((URec (Ptr ())))
