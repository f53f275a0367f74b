{-# LANGUAGE CPP, GADTs, UndecidableInstances #-}

-- | Generic traversals of any data type, and descriptions of its constructors.
module Data.Data
  ( module Data.Typeable, Data (..)
  , DataType, mkDataType, mkIntType, mkFloatType, mkCharType, mkNoRepType, dataTypeName, DataRep (..), dataTypeRep
  , repConstr, isAlgType, dataTypeConstrs, indexConstr, maxConstrIndex, isNorepType
  , Constr, ConIndex, Fixity (..), mkConstrTag, mkConstr, mkIntegralConstr, mkRealConstr, mkCharConstr
  , constrType, ConstrRep (..), constrRep, constrFields, constrFixity, constrIndex, showConstr, readConstr
  , tyconUQname, tyconModule, fromConstr, fromConstrB, fromConstrM
  ) where

import Control.Applicative (Const (..), WrappedArrow (..), WrappedMonad (..), ZipList (..))
import Data.Coerce (Coercible)
import Data.Complex
import Data.Fixed (Fixed (..))
import Data.Functor.Compose
import Data.Functor.Identity
import qualified Data.Functor.Product as Functor
import qualified Data.Functor.Sum as Functor
import Data.Int
import Data.List (find)
import Data.List.NonEmpty (NonEmpty (..))
import Data.Monoid
import Data.Ord (Down (..))
import Data.Ratio
import qualified Data.Semigroup as Semigroup
import Data.Tuple (Solo (..))
import Data.Type.Coercion (Coercion (..))
import Data.Typeable
import Data.Version
import Data.Void (Void)
import Data.Word
import Foreign.ForeignPtr (ForeignPtr)
import Foreign.Ptr (IntPtr (..), Ptr, WordPtr (..))
import qualified GHC.Generics as Generics
import Hsc.Data
import Hsc.Generics
import Numeric.Natural
import Text.Read (readMaybe)

data Fixity = Prefix | Infix deriving (Eq, Show)

mkDataType :: String -> [Constr] -> DataType
mkDataType name = DataType name . AlgRep

mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

isAlgType, isNorepType :: DataType -> Bool
isAlgType dataType = case dataTypeRep dataType of { AlgRep _ -> True; _ -> False }
isNorepType dataType = dataTypeRep dataType == NoRep

maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . dataTypeConstrs

mkConstrTag :: DataType -> String -> Int -> [String] -> Fixity -> Constr
mkConstrTag dataType name position fields fixity = Constr (AlgConstr position) name fields (fixity == Infix) dataType

mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr dataType name = mkConstrTag dataType name (1 + length earlier)
  where
    earlier = takeWhile ((/= name) . showConstr) (dataTypeConstrs dataType)

literal :: Show a => (a -> ConstrRep) -> DataType -> a -> Constr
literal rep dataType x = Constr (rep x) (show x) [] False dataType

mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr = literal (IntConstr . toInteger)

mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr = literal (FloatConstr . toRational)

mkCharConstr :: DataType -> Char -> Constr
mkCharConstr = literal CharConstr

constrFixity :: Constr -> Fixity
constrFixity constructor = if constrIsInfix constructor then Infix else Prefix

repConstr :: DataType -> ConstrRep -> Constr
repConstr dataType rep = case rep of
  AlgConstr position -> indexConstr dataType position
  IntConstr n -> mkIntegralConstr dataType n
  FloatConstr x -> mkRealConstr dataType x
  CharConstr c -> mkCharConstr dataType c

readConstr :: DataType -> String -> Maybe Constr
readConstr dataType text = case dataTypeRep dataType of
  AlgRep constructors -> find ((== text) . showConstr) constructors
  IntRep -> mkIntegralConstr dataType <$> (readMaybe text :: Maybe Integer)
  FloatRep -> mkRealConstr dataType <$> (readMaybe text :: Maybe Double)
  CharRep -> mkCharConstr dataType <$> readMaybe text
  NoRep -> Nothing

tyconUQname, tyconModule :: String -> String
tyconUQname = reverse . takeWhile (/= '.') . reverse
tyconModule = reverse . drop 1 . dropWhile (/= '.') . reverse

fromConstr :: Data a => Constr -> a
fromConstr = fromConstrB (errorWithoutStackTrace "Data.Data.fromConstr")

fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB child constructor = runIdentity (fromConstrM (Identity child) constructor)

fromConstrM :: (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM child constructor = gunfold (\earlier -> earlier <*> child) return constructor

-- | The number that a literal constructor stands for.
literalValue :: Constr -> Rational
literalValue constructor = case constrRep constructor of
  IntConstr n -> fromInteger n
  FloatConstr x -> x
  CharConstr c -> toEnum (fromEnum c)
  AlgConstr _ -> errorWithoutStackTrace ("Data.Data.gunfold: Constructor " ++ show constructor ++ " is not a literal.")

#define LITERAL(T, convert, describe, dataType) instance Data T where \
  { gunfold _ start = start . convert . literalValue; toConstr x = describe (dataTypeOf x) x \
  ; dataTypeOf _ = dataType }
#define INTEGRAL(T, name) LITERAL(T, truncate, mkIntegralConstr, mkIntType name)
#define FRACTIONAL(T, name) LITERAL(T, fromRational, mkRealConstr, mkFloatType name)

LITERAL(Char, toEnum . truncate, mkCharConstr, mkCharType "Prelude.Char")
INTEGRAL(Int, "Prelude.Int")
INTEGRAL(Word, "Prelude.Word")
INTEGRAL(Integer, "Prelude.Integer")
INTEGRAL(Natural, "Numeric.Natural.Natural")
INTEGRAL(Int8, "Data.Int.Int8")
INTEGRAL(Int16, "Data.Int.Int16")
INTEGRAL(Int32, "Data.Int.Int32")
INTEGRAL(Int64, "Data.Int.Int64")
INTEGRAL(Word8, "Data.Word.Word8")
INTEGRAL(Word16, "Data.Word.Word16")
INTEGRAL(Word32, "Data.Word.Word32")
INTEGRAL(Word64, "Data.Word.Word64")
FRACTIONAL(Double, "Prelude.Double")
FRACTIONAL(Float, "Prelude.Float")

instance (Data a, Integral a) => Data (Ratio a) where
  gfoldl apply start x = start (%) `apply` numerator x `apply` denominator x
  gunfold apply start _ = apply (apply (start (%)))
  toConstr x = indexConstr (dataTypeOf x) 1
  dataTypeOf _ = derivedDataType "GHC.Real.Ratio" [(":%", [], True)]

deriving instance Data ()
deriving instance Data Bool
deriving instance Data Ordering
deriving instance Data All
deriving instance Data Any
deriving instance Data Version
deriving instance Data a => Data [a]
deriving instance Data a => Data (Maybe a)
deriving instance Data a => Data (NonEmpty a)
deriving instance Data a => Data (Complex a)
deriving instance Data a => Data (Identity a)
deriving instance Data a => Data (Sum a)
deriving instance Data a => Data (Product a)
deriving instance Data a => Data (First a)
deriving instance Data a => Data (Last a)
deriving instance (Data a, Data b) => Data (Either a b)
deriving instance (Data a, Data b) => Data (a, b)
deriving instance (Data a, Data b, Data c) => Data (a, b, c)
deriving instance (Data a, Data b, Data c, Data d) => Data (a, b, c, d)
deriving instance (Data a, Data b, Data c, Data d, Data e) => Data (a, b, c, d, e)
deriving instance Data Void
deriving instance Data IntPtr
deriving instance Data WordPtr
deriving instance Data Generics.Fixity
deriving instance Data Associativity
deriving instance Data SourceUnpackedness
deriving instance Data SourceStrictness
deriving instance Data DecidedStrictness
deriving instance Data a => Data (ZipList a)
deriving instance Data a => Data (Down a)
deriving instance Data a => Data (Dual a)
deriving instance Data a => Data (Solo a)
deriving instance Data a => Data (Proxy a)
deriving instance Data a => Data (Semigroup.Min a)
deriving instance Data a => Data (Semigroup.Max a)
deriving instance Data a => Data (Semigroup.First a)
deriving instance Data a => Data (Semigroup.Last a)
deriving instance Data a => Data (Semigroup.WrappedMonoid a)
deriving instance Data a => Data (V1 a)
deriving instance Data a => Data (U1 a)
deriving instance Data a => Data (Par1 a)
deriving instance (Data a, Data b) => Data (Semigroup.Arg a b)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f) => Data (a, b, c, d, e, f)
deriving instance (Data a, Data b, Data c, Data d, Data e, Data f, Data g) => Data (a, b, c, d, e, f, g)
deriving instance Typeable a => Data (Fixed a)
deriving instance (Data a, Typeable b) => Data (Const a b)
deriving instance (Data (f a), Data a, Typeable f) => Data (Alt f a)
deriving instance (Data (f a), Data a, Typeable f) => Data (Ap f a)
deriving instance (Data (m a), Typeable m, Typeable a) => Data (WrappedMonad m a)
deriving instance (Data (f a b), Typeable f, Typeable a, Typeable b) => Data (WrappedArrow f a b)
deriving instance (Data (f (g a)), Typeable f, Typeable g, Typeable a) => Data (Compose f g a)
deriving instance (Data (f a), Data (g a), Typeable f, Typeable g, Typeable a) => Data (Functor.Product f g a)
deriving instance (Data (f a), Data (g a), Typeable f, Typeable g, Typeable a) => Data (Functor.Sum f g a)
deriving instance (Data (f p), Typeable f, Data p) => Data (Rec1 f p)
deriving instance (Typeable i, Data p, Data c) => Data (K1 i c p)
deriving instance (Data (f p), Data p, Typeable c, Typeable i, Typeable f) => Data (M1 i c f p)
deriving instance (Data (f p), Data (g p), Typeable f, Typeable g, Data p) => Data ((f :+: g) p)
deriving instance (Data (f p), Data (g p), Typeable f, Typeable g, Data p) => Data ((f :*: g) p)
deriving instance (Data (f (g p)), Typeable f, Typeable g, Data p) => Data ((f :.: g) p)
deriving instance (a ~ b, Data a) => Data (a :~: b)
deriving instance (a ~ b, Typeable a) => Data (a :~~: b)
deriving instance (Coercible a b, Data a, Data b) => Data (Coercion a b)

#define OPAQUE(T, name) instance Data a => Data (T a) where \
  { gunfold _ _ _ = notAlgebraic "gunfold" name; toConstr _ = notAlgebraic "toConstr" name \
  ; dataTypeOf _ = mkNoRepType name }

OPAQUE(Ptr, "GHC.Ptr.Ptr")
OPAQUE(ForeignPtr, "GHC.ForeignPtr.ForeignPtr")
