{-# LANGUAGE GADTs, PatternSynonyms, RoleAnnotations, ViewPatterns #-}

-- | Representations of types that are indexed by the type they represent. They leave out kinds.
module Type.Reflection
  ( Typeable, typeRep, typeOf, TypeRep, pattern TypeRep, pattern App, pattern Con, pattern Con', pattern Fun
  , eqTypeRep, typeRepTyCon, splitApps, withTypeable, rnfTypeRep, (:~:) (..), (:~~:) (..)
  , SomeTypeRep (SomeTypeRep), someTypeRep, someTypeRepTyCon, rnfSomeTypeRep
  , TyCon, tyConPackage, tyConModule, tyConName, rnfTyCon
  ) where

import Data.Kind (Type)
import Data.Type.Equality
import Data.Typeable (Proxy (..), TyCon, Typeable, rnfTyCon, tyConModule, tyConName, tyConPackage)
import qualified Data.Typeable as Plain
import Hsc.Prim (unsafeCoerce)
import Hsc.Typeable (SomeTypeRep (..), TypeRepOf (..), isArrow, mkAppRep)

newtype TypeRep a = Indexed SomeTypeRep
type role TypeRep nominal

plain :: TypeRep a -> SomeTypeRep
plain (Indexed rep) = rep

typeRep :: forall a. Typeable a => TypeRep a
typeRep = Indexed (Plain.typeRep (Proxy :: Proxy a))

typeOf :: Typeable a => a -> TypeRep a
typeOf _ = typeRep

someTypeRep :: forall proxy a. Typeable a => proxy a -> SomeTypeRep
someTypeRep = Plain.typeRep

newtype NeedsTypeable a r = NeedsTypeable (Typeable a => r)

foreign import prim "with_dictionary Hsc.Typeable.Typeable" supplyTypeable :: NeedsTypeable a r -> TypeRepOf a -> r

withTypeable :: forall a r. TypeRep a -> (Typeable a => r) -> r
withTypeable (Indexed rep) body = supplyTypeable (NeedsTypeable body :: NeedsTypeable a r) (TypeRepOf rep)

data Evidence a = Typeable a => Evidence

data Hidden = forall k (a :: k). Hidden (TypeRep a)

data Application t where Application :: TypeRep f -> TypeRep a -> Application (f a)

data Function t where Function :: forall (a :: Type) (b :: Type). TypeRep a -> TypeRep b -> Function (a -> b)

evidence :: TypeRep a -> Evidence a
evidence rep = withTypeable rep Evidence

hidden :: SomeTypeRep -> Hidden
hidden rep = Hidden (Indexed rep :: TypeRep ())

application :: TypeRep t -> Maybe (Application t)
application (Indexed (ApplicationRep _ f a)) = Just (unsafeCoerce (Application (Indexed f :: TypeRep []) (Indexed a)))
application _ = Nothing

function :: TypeRep t -> Maybe (Function t)
function rep = case splitApps rep of
  (arrow, [from, to]) | isArrow arrow -> Just (unsafeCoerce (Function (Indexed from) (Indexed to)))
  _ -> Nothing

pattern TypeRep :: () => Typeable a => TypeRep a
pattern TypeRep <- (evidence -> Evidence) where TypeRep = typeRep
{-# COMPLETE TypeRep #-}

pattern SomeTypeRep :: () => forall k (a :: k). TypeRep a -> SomeTypeRep
pattern SomeTypeRep rep <- (hidden -> Hidden rep) where SomeTypeRep rep = plain rep
{-# COMPLETE SomeTypeRep #-}

pattern App :: () => t ~ f a => TypeRep f -> TypeRep a -> TypeRep t
pattern App f a <- (application -> Just (Application f a)) where App f a = Indexed (mkAppRep (plain f) (plain a))

pattern Fun :: () => t ~ (a -> b) => TypeRep a -> TypeRep b -> TypeRep t
pattern Fun a b <- (function -> Just (Function a b)) where Fun a b = Indexed (Plain.mkFunTy (plain a) (plain b))

pattern Con :: TyCon -> TypeRep a
pattern Con constructor <- Indexed (ConstructorRep _ constructor)

pattern Con' :: TyCon -> [SomeTypeRep] -> TypeRep a
pattern Con' constructor kinds <- (splitApps -> (constructor, kinds@[]))

eqTypeRep :: forall a b. TypeRep a -> TypeRep b -> Maybe (a :~~: b)
eqTypeRep x y = if plain x == plain y then Just (unsafeCoerce (HRefl :: a :~~: a)) else Nothing

splitApps :: TypeRep a -> (TyCon, [SomeTypeRep])
splitApps = Plain.splitTyConApp . plain

typeRepTyCon :: TypeRep a -> TyCon
typeRepTyCon = fst . splitApps

someTypeRepTyCon :: SomeTypeRep -> TyCon
someTypeRepTyCon = Plain.typeRepTyCon

rnfTypeRep :: TypeRep a -> ()
rnfTypeRep = rnfSomeTypeRep . plain

rnfSomeTypeRep :: SomeTypeRep -> ()
rnfSomeTypeRep = Plain.rnfTypeRep

instance Eq (TypeRep a) where _ == _ = True
instance Ord (TypeRep a) where compare _ _ = EQ
instance Show (TypeRep a) where showsPrec precedence = showsPrec precedence . plain

instance TestEquality TypeRep where
  testEquality x y = fmap (\HRefl -> Refl) (eqTypeRep x y)
