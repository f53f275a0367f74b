{-# LANGUAGE GADTs #-}

-- | Types as values, and casts that are checked by them.
module Data.Typeable
  ( Typeable, typeOf, typeRep, (:~:) (Refl), (:~~:) (HRefl), Proxy (..), TypeRep, rnfTypeRep, showsTypeRep, mkFunTy
  , cast, eqT, heqT, decT, gcast, gcast1, gcast2, funResultTy, splitTyConApp, typeRepArgs, typeRepTyCon
  , TyCon, tyConModule, tyConName, rnfTyCon, typeOf1, typeOf2, typeOf3, tyConPackage
  , typeOf4, typeOf5, typeOf6, typeOf7, typeRepFingerprint, tyConFingerprint
  ) where

import Data.Proxy
import Data.Type.Equality ((:~:) (..), (:~~:) (..))
import Data.Void (Void)
import GHC.Fingerprint.Type
import Hsc.Prim (unsafeCoerce)
import Hsc.Typeable

-- | Changes a value's type if two types are the same.
castIfSame :: (Typeable a, Typeable b) => Proxy a -> Proxy b -> x -> Maybe y
castIfSame a b x = if typeRep a == typeRep b then Just (unsafeCoerce x) else Nothing

eqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~: b)
eqT = gcast (Refl :: a :~: a)

heqT :: forall a b. (Typeable a, Typeable b) => Maybe (a :~~: b)
heqT = castIfSame (Proxy :: Proxy a) (Proxy :: Proxy b) (HRefl :: a :~~: a)

decT :: forall a b. (Typeable a, Typeable b) => Either (a :~: b -> Void) (a :~: b)
decT = maybe (Left (\Refl -> errorWithoutStackTrace "decT: different types are equal")) Right eqT

gcast :: forall a b c. (Typeable a, Typeable b) => c a -> Maybe (c b)
gcast = castIfSame (Proxy :: Proxy a) (Proxy :: Proxy b)

gcast1 :: forall c t u a. (Typeable t, Typeable u) => c (t a) -> Maybe (c (u a))
gcast1 = castIfSame (Proxy :: Proxy t) (Proxy :: Proxy u)

gcast2 :: forall c t u a b. (Typeable t, Typeable u) => c (t a b) -> Maybe (c (u a b))
gcast2 = castIfSame (Proxy :: Proxy t) (Proxy :: Proxy u)

typeOf1 :: forall t a. Typeable t => t a -> TypeRep
typeOf1 _ = typeRep (Proxy :: Proxy t)

typeOf2 :: forall t a b. Typeable t => t a b -> TypeRep
typeOf2 _ = typeRep (Proxy :: Proxy t)

typeOf3 :: forall t a b c. Typeable t => t a b c -> TypeRep
typeOf3 _ = typeRep (Proxy :: Proxy t)

typeOf4 :: forall t a b c d. Typeable t => t a b c d -> TypeRep
typeOf4 _ = typeRep (Proxy :: Proxy t)

typeOf5 :: forall t a b c d e. Typeable t => t a b c d e -> TypeRep
typeOf5 _ = typeRep (Proxy :: Proxy t)

typeOf6 :: forall t a b c d e f. Typeable t => t a b c d e f -> TypeRep
typeOf6 _ = typeRep (Proxy :: Proxy t)

typeOf7 :: forall t a b c d e f g. Typeable t => t a b c d e f g -> TypeRep
typeOf7 _ = typeRep (Proxy :: Proxy t)

typeRepFingerprint :: TypeRep -> Fingerprint
typeRepFingerprint rep = Fingerprint (fromIntegral (typeHash rep)) (fromIntegral (mixHash (typeHash rep) 1))

tyConFingerprint :: TyCon -> Fingerprint
tyConFingerprint (TyCon home name) = typeRepFingerprint (mkTyConRep home name)

-- | The whole program is one package.
tyConPackage :: TyCon -> String
tyConPackage _ = "main"

showsTypeRep :: TypeRep -> ShowS
showsTypeRep = shows

typeRepTyCon :: TypeRep -> TyCon
typeRepTyCon = fst . splitTyConApp

typeRepArgs :: TypeRep -> [TypeRep]
typeRepArgs = snd . splitTyConApp

mkFunTy :: TypeRep -> TypeRep -> TypeRep
mkFunTy from = mkAppRep (mkAppRep (typeRep (Proxy :: Proxy (->))) from)

funResultTy :: TypeRep -> TypeRep -> Maybe TypeRep
funResultTy function argument = case splitTyConApp function of
  (arrow, [from, to]) | isArrow arrow && from == argument -> Just to
  _ -> Nothing

rnfTypeRep :: TypeRep -> ()
rnfTypeRep rep = rep `seq` ()

rnfTyCon :: TyCon -> ()
rnfTyCon constructor = constructor `seq` ()
