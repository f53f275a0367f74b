{-# LANGUAGE GADTs #-}

-- | Values that carry their type.
module Data.Dynamic (Dynamic (..), toDyn, fromDyn, fromDynamic, dynApply, dynApp, dynTypeRep, Typeable) where

import Data.Kind (Type)
import Data.Maybe (fromMaybe)
import Hsc.Exception (Exception)
import Type.Reflection

data Dynamic = forall (a :: Type). Dynamic (TypeRep a) a

instance Show Dynamic where
  showsPrec _ (Dynamic rep _) = showString "<<" . shows rep . showString ">>"

instance Exception Dynamic

toDyn :: Typeable a => a -> Dynamic
toDyn = Dynamic typeRep

fromDynamic :: forall a. Typeable a => Dynamic -> Maybe a
fromDynamic (Dynamic rep x) = case eqTypeRep rep (typeRep :: TypeRep a) of
  Just HRefl -> Just x
  Nothing -> Nothing

fromDyn :: Typeable a => Dynamic -> a -> a
fromDyn dynamic fallback = fromMaybe fallback (fromDynamic dynamic)

dynTypeRep :: Dynamic -> SomeTypeRep
dynTypeRep (Dynamic rep _) = SomeTypeRep rep

dynApply :: Dynamic -> Dynamic -> Maybe Dynamic
dynApply (Dynamic (Fun from to) f) (Dynamic argument x)
  | Just HRefl <- eqTypeRep from argument = Just (Dynamic to (f x))
dynApply _ _ = Nothing

dynApp :: Dynamic -> Dynamic -> Dynamic
dynApp f x = fromMaybe (errorWithoutStackTrace problem) (dynApply f x)
  where problem = "Type error in dynamic application.\nCan't apply function " ++ show f ++ " to argument " ++ show x
