{-# LANGUAGE DataKinds, MagicHash, TypeFamilies, UndecidableInstances #-}

-- | Data types as sums of products, with their names.
module GHC.Generics
  ( module Hsc.Generics, Datatype (..), Constructor (..), Selector (..), Fixity (..), prec
  , Generically (..), Generically1 (..), URec (..), UChar, UDouble, UFloat, UInt, UWord, UAddr
  ) where

import Data.Complex
import Data.Functor.Const
import Data.Functor.Identity
import Data.Kind
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord (Down (..))
import Data.Proxy
import Hsc.Generics
import Hsc.Memory (Ptr)
import Hsc.TypeLits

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

data instance URec Char p = UChar {uChar# :: !Char}
data instance URec Double p = UDouble {uDouble# :: !Double}
data instance URec Float p = UFloat {uFloat# :: !Float}
data instance URec Int p = UInt {uInt# :: !Int}
data instance URec Word p = UWord {uWord# :: !Word}
data instance URec (Ptr ()) p = UAddr {uAddr# :: !(Ptr ())}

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
deriving instance Generic [a]
deriving instance Generic (Maybe a)
deriving instance Generic (Either a b)
deriving instance Generic (NonEmpty a)
deriving instance Generic (Complex a)
deriving instance Generic (Const a b)
deriving instance Generic (Identity a)
deriving instance Generic (Down a)
deriving instance Generic (Dual a)
deriving instance Generic (Sum a)
deriving instance Generic (Product a)
deriving instance Generic (First a)
deriving instance Generic (Last a)
deriving instance Generic (Proxy a)
deriving instance Generic (a, b)
deriving instance Generic (a, b, c)
deriving instance Generic (a, b, c, d)
deriving instance Generic (a, b, c, d, e)
deriving instance Generic (a, b, c, d, e, f)
deriving instance Generic (a, b, c, d, e, f, g)
deriving instance Generic1 []
deriving instance Generic1 Maybe
deriving instance Generic1 (Either a)
deriving instance Generic1 NonEmpty
deriving instance Generic1 Identity
deriving instance Generic1 ((,) a)
