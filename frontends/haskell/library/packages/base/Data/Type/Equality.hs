{-# LANGUAGE DataKinds, GADTs, TypeFamilies #-}

-- | Evidence that two types are the same.
module Data.Type.Equality
  ( (:~:) (..), (:~~:) (..), sym, trans, castWith, gcastWith, apply, inner, outer, TestEquality (..), type (==)
  , type (~), type (~~)
  ) where

import Control.Category (Category)
import qualified Control.Category as Category
import Data.Kind (Type)
import Hsc.Prim (type (~))
import Hsc.Wrapper (onlyValue)

infix 4 :~:, :~~:, ==, ~~

data a :~: b where
  Refl :: a :~: a

type (:~~:) :: k -> l -> Type
data a :~~: b where
  HRefl :: a :~~: a

-- | Unlike GHC's, this needs the two kinds to be the same.
type a ~~ b = a ~ b

instance Eq (a :~: b) where _ == _ = True
instance Ord (a :~: b) where compare _ _ = EQ
instance Show (a :~: b) where showsPrec _ Refl = showString "Refl"
instance Eq (a :~~: b) where _ == _ = True
instance Ord (a :~~: b) where compare _ _ = EQ
instance Show (a :~~: b) where showsPrec _ HRefl = showString "HRefl"

deriving instance a ~ b => Read (a :~: b)
instance a ~ b => Bounded (a :~: b) where { minBound = Refl; maxBound = Refl }
instance a ~ b => Enum (a :~: b) where { toEnum = onlyValue Refl; fromEnum Refl = 0 }
deriving instance a ~~ b => Read (a :~~: b)
instance a ~~ b => Bounded (a :~~: b) where { minBound = HRefl; maxBound = HRefl }
instance a ~~ b => Enum (a :~~: b) where { toEnum = onlyValue HRefl; fromEnum HRefl = 0 }

instance TestEquality ((:~~:) a) where
  testEquality HRefl HRefl = Just Refl

instance Category (:~~:) where
  id = HRefl
  HRefl . HRefl = HRefl

instance Category (:~:) where
  id = Refl
  (.) = flip trans

sym :: (a :~: b) -> b :~: a
sym Refl = Refl

trans :: (a :~: b) -> (b :~: c) -> a :~: c
trans Refl Refl = Refl

castWith :: (a :~: b) -> a -> b
castWith Refl x = x

gcastWith :: (a :~: b) -> (a ~ b => r) -> r
gcastWith Refl x = x

apply :: (f :~: g) -> (a :~: b) -> f a :~: g b
apply Refl Refl = Refl

inner :: (f a :~: g b) -> a :~: b
inner Refl = Refl

outer :: (f a :~: g b) -> f :~: g
outer Refl = Refl

class TestEquality f where
  testEquality :: f a -> f b -> Maybe (a :~: b)

instance TestEquality ((:~:) a) where
  testEquality Refl Refl = Just Refl

type family (a :: k) == (b :: k) :: Bool where
  a == a = 'True
  a == b = 'False
