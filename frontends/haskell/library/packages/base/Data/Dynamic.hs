-- | Values that carry their type.
module Data.Dynamic (Dynamic, toDyn, fromDyn, fromDynamic, dynApply, dynApp, dynTypeRep, Typeable) where

import Data.Maybe (fromMaybe)
import Data.Typeable
import Hsc.Exception (Exception)
import Hsc.Prim (unsafeCoerce)

data Dynamic = forall a. Dynamic TypeRep a

instance Show Dynamic where
  showsPrec _ (Dynamic rep _) = showString "<<" . shows rep . showString ">>"

instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn x = Dynamic (typeOf x) x

fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic rep x) = if rep == typeRep (Proxy :: Proxy a) then Just (unsafeCoerce x) else Nothing

fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic fallback = fromMaybe fallback (fromDynamic dynamic)

dynTypeRep :: Dynamic -> TypeRep
dynTypeRep (Dynamic rep _) = rep

dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic function f) (Dynamic argument x) =
  (\result -> Dynamic result (unsafeCoerce f x)) <$> funResultTy function argument

dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp f x = fromMaybe (errorWithoutStackTrace problem) (dynApply f x)
  where problem = "Type error in dynamic application.\nCan't apply function " ++ show f ++ " to argument " ++ show x
