{-# LANGUAGE DataKinds, GADTs, TypeFamilies, UndecidableInstances #-}

-- | The order of types.
module Data.Type.Ord
  ( Compare, OrderingI (..), OrdCond, Max, Min
  , type (<=), type (<=?), type (<), type (<?), type (>=), type (>=?), type (>), type (>?)
  ) where

import Hsc.Prim (Nat, Symbol)
import Hsc.TypeLits

infix 4 <, <?, >=, >=?, >, >?

type family Compare (a :: k) (b :: k) :: Ordering
type instance Compare (a :: Nat) b = CmpNat a b
type instance Compare (a :: Symbol) b = CmpSymbol a b

type instance Compare (a :: Char) b = CmpChar a b

data OrderingI a b where
  LTI :: Compare a b ~ 'LT => OrderingI a b
  EQI :: Compare a a ~ 'EQ => OrderingI a a
  GTI :: Compare a b ~ 'GT => OrderingI a b

deriving instance Eq (OrderingI a b)
deriving instance Show (OrderingI a b)

type family OrdCond (order :: Ordering) (less :: k) (equal :: k) (greater :: k) :: k where
  OrdCond 'LT less equal greater = less
  OrdCond 'EQ less equal greater = equal
  OrdCond 'GT less equal greater = greater

type Max a b = OrdCond (Compare a b) b b a
type Min a b = OrdCond (Compare a b) a a b
type a <? b = OrdCond (Compare a b) 'True 'False 'False
type a >=? b = OrdCond (Compare a b) 'False 'True 'True
type a >? b = OrdCond (Compare a b) 'False 'False 'True
type a < b = (a <? b) ~ 'True
type a >= b = (a >=? b) ~ 'True
type a > b = (a >? b) ~ 'True
