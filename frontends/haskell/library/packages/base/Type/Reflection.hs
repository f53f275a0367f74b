{-# LANGUAGE AllowAmbiguousTypes, GADTs #-}

-- | Representations of types that are indexed by the type they represent. They cannot be taken apart by patterns.
module Type.Reflection
  ( Typeable, typeRep, typeOf, TypeRep, eqTypeRep, typeRepTyCon, withTypeable, (:~:) (..), (:~~:) (..)
  , SomeTypeRep (..), someTypeRep, someTypeRepTyCon, TyCon, tyConModule, tyConName
  ) where

import Data.Ord (comparing)
import Data.Type.Equality
import Hsc.Prim (unsafeCoerce)
import Hsc.Typeable (TyCon (..), Typeable)
import qualified Hsc.Typeable as Plain

data TypeRep a = Typeable a => TypeRep
data SomeTypeRep = forall k (a :: k). SomeTypeRep (TypeRep a)

plain :: TypeRep a -> Plain.TypeRep
plain rep@TypeRep = Plain.typeRep rep

somePlain :: SomeTypeRep -> Plain.TypeRep
somePlain (SomeTypeRep rep) = plain rep

typeRep :: forall a. Typeable a => TypeRep a
typeRep = TypeRep

typeOf :: Typeable a => a -> TypeRep a
typeOf _ = TypeRep

someTypeRep :: forall proxy a. Typeable a => proxy a -> SomeTypeRep
someTypeRep _ = SomeTypeRep (typeRep @a)

withTypeable :: TypeRep a -> (Typeable a => r) -> r
withTypeable TypeRep body = body

eqTypeRep :: forall a b. TypeRep a -> TypeRep b -> Maybe (a :~~: b)
eqTypeRep x y = if plain x == plain y then Just (unsafeCoerce (HRefl :: a :~~: a)) else Nothing

typeRepTyCon :: TypeRep a -> TyCon
typeRepTyCon = fst . Plain.splitTyConApp . plain

someTypeRepTyCon :: SomeTypeRep -> TyCon
someTypeRepTyCon (SomeTypeRep rep) = typeRepTyCon rep

instance Eq (TypeRep a) where _ == _ = True
instance Ord (TypeRep a) where compare _ _ = EQ
instance Show (TypeRep a) where showsPrec precedence = showsPrec precedence . plain
instance Eq SomeTypeRep where x == y = somePlain x == somePlain y
instance Ord SomeTypeRep where compare = comparing somePlain
instance Show SomeTypeRep where showsPrec precedence = showsPrec precedence . somePlain

instance TestEquality TypeRep where
  testEquality x y = fmap (\HRefl -> Refl) (eqTypeRep x y)
