-- | The hashes within representations of types.
module Type.Reflection.Unsafe
  ( TypeRep, TyCon, mkTrApp, typeRepFingerprint, someTypeRepFingerprint, tyConFingerprint
  ) where

import Data.Typeable (tyConFingerprint)
import qualified Data.Typeable as Plain
import GHC.Fingerprint.Type
import Type.Reflection

mkTrApp :: TypeRep f -> TypeRep a -> TypeRep (f a)
mkTrApp = App

typeRepFingerprint :: TypeRep a -> Fingerprint
typeRepFingerprint = someTypeRepFingerprint . SomeTypeRep

someTypeRepFingerprint :: SomeTypeRep -> Fingerprint
someTypeRepFingerprint = Plain.typeRepFingerprint
