{-# LANGUAGE GADTs #-}

-- | Evidence that two types have one representation.
module Data.Type.Coercion (Coercion (..), coerceWith, gcoerceWith, sym, trans, repr, TestCoercion (..)) where

import qualified Control.Category as Category
import Data.Coerce
import Data.Type.Equality ((:~:) (..), (:~~:) (..))
import Hsc.Wrapper (onlyValue)

data Coercion a b where
  Coercion :: Coercible a b => Coercion a b

instance Eq (Coercion a b) where _ == _ = True
instance Ord (Coercion a b) where compare _ _ = EQ
instance Show (Coercion a b) where showsPrec _ Coercion = showString "Coercion"

coerceWith :: Coercion a b -> a -> b
coerceWith Coercion x = coerce x

gcoerceWith :: Coercion a b -> (Coercible a b => r) -> r
gcoerceWith Coercion x = x

sym :: Coercion a b -> Coercion b a
sym Coercion = Coercion

trans :: Coercion a b -> Coercion b c -> Coercion a c
trans Coercion Coercion = Coercion

repr :: (a :~: b) -> Coercion a b
repr Refl = Coercion

class TestCoercion f where
  testCoercion :: f a -> f b -> Maybe (Coercion a b)

instance TestCoercion ((:~:) a) where testCoercion Refl Refl = Just Coercion
instance TestCoercion ((:~~:) a) where testCoercion HRefl HRefl = Just Coercion
instance TestCoercion (Coercion a) where testCoercion Coercion Coercion = Just Coercion

instance Category.Category Coercion where { id = Coercion; (.) = flip trans }
deriving instance Coercible a b => Read (Coercion a b)
instance Coercible a b => Bounded (Coercion a b) where { minBound = Coercion; maxBound = Coercion }
instance Coercible a b => Enum (Coercion a b) where { toEnum = onlyValue Coercion; fromEnum Coercion = 0 }
